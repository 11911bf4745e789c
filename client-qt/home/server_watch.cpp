#include "home/server_watch.hpp"

#include "home/profile_link.hpp"
#include "network/trust.hpp"

namespace rummi::client {

void ServerWatch::watchAllBut(const Server& inUse) {
  QList<Server> wanted = device_.settings().name().isEmpty() ? QList<Server>() : profile_.servers();
  wanted.removeAll(inUse);
  std::erase_if(connections_, [&](const auto& entry) {
    const Server server = serverOfKey(entry.first);
    if (server != inUse && !wanted.contains(server)) Q_EMIT lost(server);
    return !wanted.contains(server);
  });
  for (const Server& server : wanted) {
    const bool knowsPlayer = server && !profile_.secret(identityName(server, profile_.known(server).key)).empty();
    if (knowsPlayer && !connections_.contains(serverKey(server))) watch(server);
  }
}

void ServerWatch::watch(const Server& server) {
  constexpr int kLongestRetryMs = 60'000;
  Timeouts patient = timeouts_;
  patient.longestRetry = kLongestRetryMs;
  auto* connection = new Connection(server, "", device_.settings().name(), profile_, ownServer_, patient);
  connections_[serverKey(server)].reset(connection);
  connection->persist();
  // Nobody has asked to play there, so a server that has forgotten the player must not make a new one.
  connection->introduce([](play::Identity& identity) { identity.known = true; });
  keepProfileInStep(device_, *connection);
  const auto pass = [this, connection](const play::Welcome& account) { Q_EMIT heard(connection, account); };
  connect(connection, &Connection::greeted, this, pass);
  connect(connection, &Connection::accountChanged, this, pass);
  connect(connection, &Connection::failed, this, [this, server] { Q_EMIT lost(server); });
  Q_EMIT connected(connection);
}

}  // namespace rummi::client
