#pragma once

#include <QBuffer>
#include <QObject>
#include <memory>

class QAudioSink;

namespace rummi::client {

enum class Sound : std::uint8_t { clack, your_turn, hurry, fanfare };

inline constexpr int kSampleRate = 44'100;

/// Struck wooden bars, as 16-bit samples of one channel.
QByteArray synthesize(Sound sound);

/// Plays on the default output, which it opens only when there is something to play. With none it is silent.
class Speaker {
 public:
  Speaker();
  ~Speaker();

  void play(Sound sound);

 private:
  QBuffer samples_;
  std::unique_ptr<QAudioSink> sink_;
};

}  // namespace rummi::client
