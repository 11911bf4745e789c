#pragma once

#include "gateway/clients.hpp"
#include "gateway/live_accounts.hpp"
#include "players/store.hpp"
#include "rooms/services.hpp"

namespace rummi::gateway {

/// Puts together the parts of SendMatch, and has the whole kept.
class SentMatches {
 public:
  SentMatches(const rooms::Services& services, players::Store& players, LiveAccounts& accounts)
      : services_(services), players_(players), accounts_(accounts) {}

  void take_part(Client& client, PlayerId player, const v1::SendMatch& sent, const Respond& respond);

 private:
  const rooms::Services& services_;
  players::Store& players_;
  LiveAccounts& accounts_;
  Lifetime lifetime_;
};

}  // namespace rummi::gateway
