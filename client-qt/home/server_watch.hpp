#pragma once

#include <map>

#include "device/desktop_device.hpp"
#include "network/connection.hpp"

namespace rummi::client {

/// Follows the player on each server that knows them, but for the one that the window is connected to. The app's own
/// server is left alone, since nothing changes there unless a window is using it.
class ServerWatch : public QObject {
  Q_OBJECT

 public:
  ServerWatch(DesktopDevice& device, const Profile& profile, OwnServer& ownServer, Timeouts timeouts)
      : device_(device), profile_(profile), ownServer_(ownServer), timeouts_(timeouts) {}

  void watchAllBut(const Server& inUse);

 Q_SIGNALS:
  /// At each welcome, and after each change.
  void heard(rummi::client::Connection* connection, const rummi::play::Welcome& account);
  void connected(rummi::client::Connection* connection);
  /// The server no longer knows the player, or the player has taken it off their list.
  void lost(const rummi::client::Server& server);

 private:
  void watch(const Server& server);

  DesktopDevice& device_;
  const Profile& profile_;
  OwnServer& ownServer_;
  Timeouts timeouts_;
  std::map<QString, OwnedConnection> connections_;
};

}  // namespace rummi::client
