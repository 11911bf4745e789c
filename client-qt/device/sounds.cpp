#include "device/sounds.hpp"

#include <QAudioSink>
#include <QMediaDevices>
#include <cmath>
#include <numbers>

namespace rummi::client {
namespace {

struct Strike {
  double at;
  double hertz;
  /// The seconds in which it fades to a third.
  double decay;
};

std::vector<Strike> strikesOf(Sound sound) {
  switch (sound) {
    case Sound::clack: return {{0, 1250, 0.008}, {0.004, 620, 0.012}};
    case Sound::your_turn: return {{0, 587.3, 0.12}, {0.13, 880, 0.2}};
    case Sound::hurry: return {{0, 987.8, 0.04}, {0.16, 987.8, 0.04}, {0.32, 987.8, 0.06}};
    case Sound::fanfare: break;
  }
  return {{0, 587.3, 0.1}, {0.11, 740, 0.1}, {0.22, 880, 0.1}, {0.36, 1174.7, 0.3}, {0.36, 587.3, 0.3}};
}

}  // namespace

QByteArray synthesize(Sound sound) {
  constexpr double kLoudness = 7000;
  constexpr double kAttackSeconds = 0.002;
  const std::vector<Strike> strikes = strikesOf(sound);
  std::vector<qint16> samples(static_cast<std::size_t>((strikes.back().at + (6 * strikes.back().decay)) * kSampleRate));
  for (std::size_t i = 0; i < samples.size(); ++i) {
    double level = 0;
    for (const Strike& strike : strikes) {
      const double time = std::max(0.0, (static_cast<double>(i) / kSampleRate) - strike.at);
      const double phase = 2 * std::numbers::pi * strike.hertz * time;
      const double fade = std::exp(-time / strike.decay);
      // A marimba's bar has its first overtone two octaves up, and that dies sooner.
      level +=
          std::min(1.0, time / kAttackSeconds) * fade * (std::sin(phase) + (0.3 * fade * fade * std::sin(4 * phase)));
    }
    samples[i] = static_cast<qint16>(level * kLoudness);
  }
  return {reinterpret_cast<const char*>(samples.data()), static_cast<qsizetype>(samples.size() * sizeof(qint16))};
}

Speaker::Speaker() = default;

Speaker::~Speaker() = default;

void Speaker::play(Sound sound) {
  sink_.reset();
  const QAudioDevice output = QMediaDevices::defaultAudioOutput();
  if (output.isNull()) return;
  QAudioFormat format;
  format.setSampleRate(kSampleRate);
  format.setChannelCount(1);
  format.setSampleFormat(QAudioFormat::Int16);
  samples_.close();
  samples_.setData(synthesize(sound));
  samples_.open(QIODevice::ReadOnly);
  sink_ = std::make_unique<QAudioSink>(output, format);
  sink_->start(&samples_);
}

}  // namespace rummi::client
