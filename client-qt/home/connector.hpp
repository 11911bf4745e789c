#pragma once

#include "dialogs/notice.hpp"
#include "home/server_links.hpp"
#include "home/unfinished_rooms.hpp"
#include "network/connection.hpp"

namespace rummi::client {

/// The window's one connection, from what the player has typed until the server has answered its first command. It asks
/// about a key that it has not seen before, and remembers the servers that have let the player in.
class Connector : public QObject {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("App has it")
  Q_PROPERTY(rummi::client::RowModel* servers READ servers CONSTANT)

 public:
  Connector(const Profile& profile, OwnServer& ownServer, Settings& settings, Timeouts timeouts);

  /// From a link or an address. Where it is neither, the player is told.
  std::optional<Destination> read(const QString& typed);
  /// Ends any earlier connection. `begin` sends the first command, and runs again if the player is asked about the key.
  void reach(Destination place, const std::function<void(protocol::Session&)>& begin);
  /// On a connection of its own. `then` is not called where the server cannot be reached.
  void sendAside(const Server& server, const v1::Command& command, const protocol::Session::OnMessage& then = {});
  void hangUp();

  Connection* connection() const { return connection_.get(); }
  Destination& place() { return place_; }
  RowModel* servers() const { return servers_; }
  void rememberPassword();
  Q_INVOKABLE void forget(const QString& key);

 Q_SIGNALS:
  /// Null once it has hung up.
  void connectionChanged(rummi::client::Connection* connection);
  void greeted(const rummi::play::Welcome& welcome);
  /// At each welcome, and after each change.
  void heard(rummi::client::Connection* connection, const rummi::play::Welcome& account);
  /// How friends reach the server, once that is known.
  void reachable(const rummi::client::ServerLinks& links, bool onThisComputer);
  void cannotSave();
  /// There is no connection any more, and this is why.
  void stopped(const rummi::client::Notice& notice);

 private:
  /// A site that is new may be a known server that has gained a public URL. Only that server can say so.
  void askKnownServers();
  void findLinks(const play::Welcome& welcome);
  void remember(const std::string& password);
  void refresh();

  const Profile& profile_;
  OwnServer& ownServer_;
  Settings& settings_;
  Timeouts timeouts_;
  OwnedConnection connection_;
  Destination place_;
  RowModel* servers_;
};

}  // namespace rummi::client
