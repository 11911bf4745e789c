// The SQL for matches that a device has played against the computer.
#pragma once

#include "players/store.hpp"
#include "store/match_tables.hpp"

namespace rummi::store {

struct DeviceMatch {
  /// With the id that the device gave it.
  Import heading;
  std::vector<play::PastRound> rounds;
};

/// It only reads. The person in it is the sender, whatever the device calls them.
Result<DeviceMatch, ErrorCode> replay_device_match(Database& database, const players::SentMatch& sent);
Result<MatchId, ErrorCode> save_device_match(Database& database, const players::SentMatch& sent, DeviceMatch match);

}  // namespace rummi::store
