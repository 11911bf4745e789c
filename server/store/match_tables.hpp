#pragma once

// The SQL for matches: their seats and their scores. Reading throws protocol::Malformed where a match is damaged.

#include "protocol/codec.hpp"
#include "rooms/store.hpp"
#include "store/sqlite.hpp"

namespace rummi::store {

/// A match that is abandoned before any round has ended leaves nothing behind.
void save_sheet(Database& database, const referee::MatchSheet& sheet, std::int64_t time);

/// Ends a match whose room cannot be loaded. Its finished rounds are listed in history, but not counted in standings.
void abandon_damaged(Database& database, MatchId match, std::int64_t time);

play::ScoreSheet read_sheet(Database& database, MatchId match);

/// In the order in which they ended.
std::vector<MatchId> ended_matches(Database& database);

}  // namespace rummi::store
