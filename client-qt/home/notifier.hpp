#pragma once

#include <QtQml/qqmlregistration.h>
#include <QObject>
#include <QPointer>

#include "device/desktop_device.hpp"
#include "device/desktop_notifications.hpp"
#include "home/unfinished_rooms.hpp"
#include "network/connection.hpp"

namespace rummi::client {

/// Asks each server for the player's notices, and shows them: in the window while that is in use, and otherwise as the
/// desktop's notifications.
class Notifier : public QObject {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("App has it")

 public:
  Notifier(DesktopDevice& device, QObject* parent);

  void follow(Connection* connection);
  void setActive(bool active) { active_ = active; }
  void setCount(int count) { desktop_.setCount(count); }
  Q_INVOKABLE void test();

 Q_SIGNALS:
  /// Its place is a room, or with no code that club.
  void clicked(const rummi::client::Destination& place, std::uint32_t club);

 private:
  void subscribe(Connection& connection) const;
  void take(Connection& connection, const play::Notice& notice);

  DesktopDevice& device_;
  DesktopNotifications desktop_;
  QList<QPointer<Connection>> connections_;
  std::uint32_t muted_;
  bool active_ = true;
};

}  // namespace rummi::client
