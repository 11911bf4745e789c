#include "device/today.hpp"

#include <utility>

#include <QDate>

namespace rummi::client {

int today() { return static_cast<int>(QDate(1970, 1, 1).daysTo(QDate::currentDate())); }

DayWatch::DayWatch() { startTimer(std::chrono::seconds(5), Qt::VeryCoarseTimer); }

void DayWatch::timerEvent(QTimerEvent* /*event*/) {
  const int day = today();
  if (std::exchange(day_, day) != day) Q_EMIT dayChanged();
}

}  // namespace rummi::client
