// The SQL for reading a league.
#pragma once

#include "clubs/roster.hpp"
#include "store/sqlite.hpp"

namespace rummi::store {

/// Only its rows, with no duels.
play::League league_rows(Database& database, ClubId club, int period, const clubs::Roster& roster);
play::League whole_league(Database& database, ClubId club, int period, std::int64_t time);

}  // namespace rummi::store
