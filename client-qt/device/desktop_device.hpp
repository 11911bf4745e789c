#pragma once

#include <QDateTime>
#include <QElapsedTimer>
#include <QThreadPool>
#include <deque>

#include "device/settings.hpp"
#include "play/history/reviewer.hpp"
#include "play/table/device.hpp"

namespace rummi::client {

/// The core's device, on Qt. Every call into the core goes through `act`, which then has the views brought up to date.
class DesktopDevice : public QObject, public play::Device {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("App has it")

 public:
  explicit DesktopDevice(Settings& settings);

  void act(const std::function<void()>& action);
  Settings& settings() const { return settings_; }

  play::Milliseconds now() const override { return play::Milliseconds(running_.elapsed()); }
  std::int64_t unix_seconds() const override { return QDateTime::currentSecsSinceEpoch(); }
  void after(play::Milliseconds delay, std::function<void()> action) override;
  void cue(play::Cue cue) override { cues_.push_back(std::move(cue)); }
  board::Style style() const override { return {.large_tiles = settings_.largeTiles()}; }
  play::Region region() const override;
  std::string recall(const std::string& key) const override;
  void remember(const std::string& key, const std::string& value) override;
  void find_plays(const play::PlayQuestion& question, std::function<void(play::Plays)> done) override;
  /// For play::Replay and play::Improvement.
  play::Reviewer reviewer();

 Q_SIGNALS:
  void changed();
  /// The cues come after `changed`, so that they fall on the screen that they are about.
  void cued(rummi::play::Cue::Kind kind);
  /// The core has stored something that belongs to the player's profile.
  void profileStored();
  void refused(const QString& words);
  void announced(const QString& words);
  void judged(const QString& words);
  void wentOut(int seat, const QString& words);
  void seatSaid(int seat, const QString& words, const QString& picture);
  void seatDrew(int seat);
  void resultDue();
  /// The words are to go with the room's invite.
  void toShare(const QString& words);

 private:
  template <class Answer>
  void think(std::function<Answer()> work, std::function<void(Answer)> done);
  void give(const play::Cue& cue);

  Settings& settings_;
  QElapsedTimer running_;
  std::deque<play::Cue> cues_;
  bool acting_ = false;
  bool stale_ = false;
  /// It is last, so that it waits for its thread while all else is still there.
  QThreadPool thinking_;
};

}  // namespace rummi::client
