#pragma once

#include <QObject>
#include <QString>
#include <functional>
#include <map>

namespace rummi::client {

/// The desktop's own notifications, and the count on the app's icon, by the D-Bus interfaces of freedesktop.org.
class DesktopNotifications : public QObject {
  Q_OBJECT

 public:
  using QObject::QObject;

  /// Both texts are plain. It takes the place of the last one about the same `subject`.
  void show(const QString& subject, const QString& title, const QString& body, std::function<void()> onClicked);
  void setCount(int count);

 private Q_SLOTS:
  void clicked(uint id);

 private:
  struct Shown {
    uint id = 0;
    std::function<void()> onClicked;
  };

  std::map<QString, Shown> shown_;
  int count_ = 0;
};

}  // namespace rummi::client
