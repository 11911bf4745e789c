#pragma once

// The SQL for matches: their seats and their scores. Reading throws protocol::Malformed where a match is damaged.

#include "protocol/codec.hpp"
#include "rooms/store.hpp"
#include "store/sqlite.hpp"

namespace rummi::store {

/// A match that is abandoned before any round has ended leaves nothing behind.
void save_sheet(Database& database, const referee::MatchSheet& sheet, std::int64_t time);

/// A match that was played elsewhere, and how.
struct Import {
  referee::MatchSheet sheet;
  play::Origin origin{};
  std::int64_t started_at = 0;
  std::int64_t ended_at = 0;
};

/// With its seats and all its scores, and nothing that it counts for. One of the same id is replaced, and leaves it its
/// place in the order of endings, which this gives.
std::int64_t import_match(Database& database, const Import& match);

/// Ends a match whose room cannot be loaded. Its finished rounds are listed in history, but not counted in standings.
void abandon_damaged(Database& database, MatchId match, std::int64_t time);

play::ScoreSheet read_sheet(Database& database, MatchId match);

/// In the order in which they ended.
std::vector<MatchId> ended_matches(Database& database, bool with_sheets);

}  // namespace rummi::store
