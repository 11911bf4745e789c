#pragma once

#include <QtQml/qqmlregistration.h>

#include <QDeadlineTimer>
#include <QObject>
#include <QTimer>

namespace rummi::client {

/// The room's clock, counted down between the server's messages. It changes once a second, and not at all when it is
/// held, so the screen need not be drawn any oftener.
class ClockModel : public QObject {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("RoomModel has it")
  Q_PROPERTY(bool shown READ shown NOTIFY changed)
  Q_PROPERTY(int seconds READ seconds NOTIFY changed)
  Q_PROPERTY(QString text READ text NOTIFY changed)
  /// How much of the whole is left, from 1 to 0.
  Q_PROPERTY(double share READ share NOTIFY changed)
  Q_PROPERTY(bool warning READ warning NOTIFY changed)

 public:
  explicit ClockModel(QObject* parent);

  /// With no time left there is no clock.
  void set(std::chrono::milliseconds left, int wholeSeconds, bool running);
  void hold() { tick_.stop(); }

  bool shown() const { return shown_; }
  int seconds() const { return seconds_; }
  QString text() const { return QString::asprintf("%d:%02d", seconds_ / 60, seconds_ % 60); }
  double share() const { return static_cast<double>(seconds_) / std::max({1, seconds_, whole_}); }
  bool warning() const { return shown_ && seconds_ <= kWarningSeconds; }

 Q_SIGNALS:
  void changed();
  void warningBegan();

 private:
  static constexpr int kWarningSeconds = 10;

  void tick();

  QDeadlineTimer deadline_;
  QTimer tick_;
  bool shown_ = false;
  int seconds_ = 0;
  int whole_ = 0;
};

}  // namespace rummi::client
