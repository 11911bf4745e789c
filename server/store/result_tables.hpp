// The SQL for what a club's matches count for.
#pragma once

#include "referee/storage.hpp"
#include "store/sqlite.hpp"

namespace rummi::store {

/// The first time, it fixes whom each seat counts for. A match whose table has left its club then counts for nobody.
void begin_results(Database& database, const referee::MatchSheet& sheet);
/// Once for each match at a club's table, when it ends.
void end_results(Database& database, const referee::MatchSheet& sheet, std::int64_t end_order, std::int64_t time);

/// The first member's results become the second's. In a match that both played, the first's seat becomes a guest's.
void merge_results(Database& database, ClubId club, MemberId from, MemberId to);
/// Each guest who was invited, and is now a member, gets the result that they were invited with.
void give_invited_results(Database& database, ClubId club);
/// After a change to a club's members or results, so that those who hold a copy know it to be old.
void raise_revision(Database& database, ClubId club);
/// Makes a member's totals anew from their results.
void recount(Database& database, ClubId club, MemberId member);

/// As a period, in the club's time zone; nothing where there is no such club.
std::optional<int> month_of_club(Database& database, ClubId club, std::int64_t time);

}  // namespace rummi::store
