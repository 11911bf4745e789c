#pragma once

#include <map>

#include "device/desktop_device.hpp"
#include "network/connection.hpp"

namespace rummi::client {

/// Follows the player on each server that knows them, while a screen shows what they have on all of them. The app's
/// own server is left alone, since nothing changes there unless a window is using it.
class ServerWatch : public QObject {
  Q_OBJECT

 public:
  ServerWatch(DesktopDevice& device, const Profile& profile, OwnServer& ownServer, Timeouts timeouts)
      : device_(device), profile_(profile), ownServer_(ownServer), timeouts_(timeouts) {}

  void setWatching(bool watching);

 Q_SIGNALS:
  /// At each welcome, and after each change.
  void heard(rummi::client::Connection* connection, const rummi::play::Welcome& account);

 private:
  void watch(const Server& server);

  DesktopDevice& device_;
  const Profile& profile_;
  OwnServer& ownServer_;
  Timeouts timeouts_;
  std::map<QString, OwnedConnection> connections_;
};

}  // namespace rummi::client
