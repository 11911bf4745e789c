#pragma once

#include "gateway/clients.hpp"
#include "gateway/live_accounts.hpp"
#include "gateway/server_info.hpp"
#include "players/identities.hpp"
#include "rooms/services.hpp"
#include "runtime/lifetime.hpp"

namespace rummi::gateway {

/// Answers Hello, and so turns a connection into a player's.
class Greeter {
 public:
  Greeter(const rooms::Services& services, Clients& clients, AddressLimits& limits, players::Identities& identities,
          LiveAccounts& accounts)
      : services_(services), clients_(clients), limits_(limits), identities_(identities), accounts_(accounts) {}

  void greet(const Client& client, const v1::Hello& hello, const Respond& respond);
  /// Any message after a welcome shows that it has arrived, and so spends the transfer code that it answered.
  void heard_from(Client& client);

 private:
  /// A code is counted as a wrong guess before it is looked up, and given back here if it was not one.
  void count_outcome(const Peer& peer, bool gave_code, const Result<players::Identity, ErrorCode>& identity);
  v1::Reply welcome(ConnectionId connection, const v1::Hello& hello, const std::string& transfer_code,
                    const players::Identity& identity);

  const rooms::Services& services_;
  Clients& clients_;
  AddressLimits& limits_;
  players::Identities& identities_;
  LiveAccounts& accounts_;
  Lifetime lifetime_;
};

}  // namespace rummi::gateway
