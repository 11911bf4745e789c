#pragma once

#include "rooms/store.hpp"
#include "store/sqlite.hpp"

namespace rummi::store {

/// Answers ListHistory, FetchRound or AskStandings. It only reads, and gives nothing of a match in which the player had
/// no seat, or of a round that has not ended. A match that is damaged is logged and left out.
v1::Reply answer_history(Database& database, PlayerId player, const v1::Command& question);

}  // namespace rummi::store
