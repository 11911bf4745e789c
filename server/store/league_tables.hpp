#pragma once

// The SQL for a club's matches and its league.

#include <map>
#include "rooms/store.hpp"
#include "store/member_tables.hpp"

namespace rummi::store {

/// Once for each match at a club's table, when it ends. Nothing is kept for a club that has been closed.
void add_to_club(Database& database, const referee::MatchSheet& sheet, std::int64_t end_order, std::int64_t time);

/// Adds the first membership's results to the second's.
void merge_results(Database& database, ClubId club, std::int64_t from, std::int64_t to);

/// As a period, in the club's time zone; nothing where there is no such club.
std::optional<int> month_of_club(Database& database, ClubId club, std::int64_t time);
/// As they are shown, by their ids.
using NamedMembers = std::map<std::int64_t, play::Player>;
NamedMembers named(const clubs::Roster& roster);

/// Only its rows, with no duels.
play::League league_rows(Database& database, ClubId club, int period, const NamedMembers& members);
play::League whole_league(Database& database, ClubId club, int period, std::int64_t time);

}  // namespace rummi::store
