#pragma once

#include "gateway/clients.hpp"
#include "gateway/server_info.hpp"
#include "players/identities.hpp"
#include "runtime/lifetime.hpp"

namespace rummi::gateway {

/// Answers Hello, and so turns a connection into a player's.
class Greeter {
 public:
  Greeter(Clients& clients, AddressLimits& limits, players::Identities& identities, const ServerInfo& server,
          game::Random& random)
      : clients_(clients), limits_(limits), identities_(identities), server_(server), random_(random) {}

  void greet(const Client& client, const v1::Hello& hello, const Respond& respond);
  /// Any message after a welcome shows that it has arrived, and so spends the transfer code that it answered.
  void heard_from(Client& client);

 private:
  /// A code is counted as a wrong guess before it is looked up, and given back here if it was not one.
  void count_outcome(const Peer& peer, bool gave_code, const Result<players::Identity, ErrorCode>& identity);
  v1::Reply welcome(Visitor visitor, const std::string& transfer_code, const players::Identity& identity);

  Clients& clients_;
  AddressLimits& limits_;
  players::Identities& identities_;
  const ServerInfo& server_;
  game::Random& random_;
  Lifetime lifetime_;
};

}  // namespace rummi::gateway
