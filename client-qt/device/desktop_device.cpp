#include "device/desktop_device.hpp"

#include <QLocale>
#include <QTimeZone>
#include <QTimer>

#include "play/player/profile_sync.hpp"

namespace rummi::client {

DesktopDevice::DesktopDevice(Settings& settings) : settings_(settings) {
  running_.start();
  thinking_.setMaxThreadCount(1);
}

void DesktopDevice::act(const std::function<void()>& action) {
  // QML may call back while it is being told, and must not be told again from within that.
  const bool outermost = !std::exchange(acting_, true);
  const auto finish = qScopeGuard([&] { acting_ = !outermost; });
  action();
  stale_ = true;
  while (outermost && (stale_ || !cues_.empty())) {
    if (std::exchange(stale_, false)) {
      Q_EMIT changed();
    } else {
      const play::Cue next = std::move(cues_.front());
      cues_.pop_front();
      give(next);
    }
  }
}

void DesktopDevice::after(play::Milliseconds delay, std::function<void()> action) {
  QTimer::singleShot(delay, Qt::PreciseTimer, this, [this, action = std::move(action)] { act(action); });
}

play::Region DesktopDevice::region() const {
  const QLocale system = QLocale::system();
  return {system.name().replace('_', '-').toStdString(), QTimeZone::systemTimeZoneId().toStdString(),
          system.decimalPoint() == ","};
}

std::string DesktopDevice::recall(const std::string& key) const {
  return settings_.store().value(QString::fromStdString(key)).toString().toStdString();
}

void DesktopDevice::remember(const std::string& key, const std::string& value) {
  const QString name = QString::fromStdString(key);
  if (key == "name" || key == "look") return settings_.set(name, QString::fromStdString(value));
  if (play::is_profile_key(key)) Q_EMIT profileStored();
  value.empty() ? settings_.store().remove(name) : settings_.store().setValue(name, QString::fromStdString(value));
}

template <class Answer>
void DesktopDevice::think(std::function<Answer()> work, std::function<void(Answer)> done) {
  thinking_.start([this, work = std::move(work), done = std::move(done)] {
    QMetaObject::invokeMethod(this, [this, done, answer = work()] { act([&] { done(answer); }); });
  });
}

void DesktopDevice::find_plays(const play::PlayQuestion& question, std::function<void(play::Plays)> done) {
  think<play::Plays>([question] { return play::answer(question); }, std::move(done));
}

play::Reviewer DesktopDevice::reviewer() {
  return [this](const play::ReviewTask& task, std::function<void(review::MatchReview)> done) {
    think<review::MatchReview>([task] { return task.run(); }, std::move(done));
  };
}

void DesktopDevice::give(const play::Cue& cue) {
  using Kind = play::Cue::Kind;
  const QString words = settings_.words(cue.text);
  if (cue.kind == Kind::refused) Q_EMIT refused(words);
  if (cue.kind == Kind::announced) Q_EMIT announced(words);
  if (cue.kind == Kind::judged || cue.kind == Kind::nudged) Q_EMIT judged(words);
  if (cue.kind == Kind::went_out) Q_EMIT wentOut(cue.seat, words);
  if (cue.kind == Kind::seat_said) Q_EMIT seatSaid(cue.seat, words, QString::fromStdString(cue.picture));
  if (cue.kind == Kind::seat_drew) Q_EMIT seatDrew(cue.seat);
  if (cue.kind == Kind::result_due) Q_EMIT resultDue();
  if (cue.kind == Kind::to_share) Q_EMIT toShare(words);
  Q_EMIT cued(cue.kind);
}

}  // namespace rummi::client
