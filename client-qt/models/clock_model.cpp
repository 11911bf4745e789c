#include "clock_model.hpp"

namespace rummi::client {

ClockModel::ClockModel(QObject* parent) : QObject(parent) {
  tick_.setSingleShot(true);
  tick_.setTimerType(Qt::PreciseTimer);
  connect(&tick_, &QTimer::timeout, this, [this] {
    const bool warned = warning();
    tick();
    if (warning() && !warned) Q_EMIT warningBegan();
  });
}

void ClockModel::set(std::chrono::milliseconds left, int wholeSeconds, bool running) {
  shown_ = left.count() > 0;
  whole_ = wholeSeconds;
  deadline_.setRemainingTime(left, Qt::PreciseTimer);
  tick();
  if (!running) hold();
}

void ClockModel::tick() {
  const qint64 left = deadline_.remainingTime();
  seconds_ = static_cast<int>((left + 999) / 1000);
  tick_.stop();
  if (left > 0) tick_.start(static_cast<int>((left - 1) % 1000) + 1);
  Q_EMIT changed();
}

}  // namespace rummi::client
