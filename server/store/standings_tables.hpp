#pragma once

// The SQL for standings and ratings.

#include "play/state/score_sheet.hpp"
#include "rooms/store.hpp"
#include "store/sqlite.hpp"

namespace rummi::store {

/// Once for each match, when it ends.
void add_to_standings(Database& database, const referee::MatchSheet& ended, std::int64_t end_order, bool rated = true);

/// For each kind of match, the player and those with whom they have played most recently.
play::Standings standings_of(Database& database, PlayerId player);

}  // namespace rummi::store
