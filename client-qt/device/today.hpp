#pragma once

#include <QObject>

namespace rummi::client {

/// This computer's date, in days since 1970.
int today();

/// Tells when the date changes: at midnight, after sleep, or in another time zone.
class DayWatch : public QObject {
  Q_OBJECT

 public:
  DayWatch();

 Q_SIGNALS:
  void dayChanged();

 private:
  void timerEvent(QTimerEvent* event) override;

  int day_ = today();
};

}  // namespace rummi::client
