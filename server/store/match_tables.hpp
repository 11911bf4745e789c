#pragma once

// The SQL for matches: their seats and their scores. Reading throws wire::Malformed where a match is damaged.

#include "rooms/store.hpp"
#include "store/sqlite.hpp"
#include "wire/score_sheet.hpp"

namespace rummi::store {

/// A match that is abandoned before any round has ended leaves nothing behind.
void save_sheet(Database& database, const rooms::MatchSheet& sheet, std::int64_t time);

wire::ScoreSheet read_sheet(Database& database, rooms::MatchId match);

/// In the order in which they ended.
std::vector<rooms::MatchId> ended_matches(Database& database);

}  // namespace rummi::store
