// The SQL for a league's running totals, which are kept so that reading it takes no longer as its matches grow.
#pragma once

#include "clubs/league.hpp"
#include "store/sqlite.hpp"

namespace rummi::store {

struct TallyKey {
  ClubId club{};
  MemberId member{};
  /// Only what matches before database 13 had added up to, and not the present totals.
  bool carried = false;
};

/// Both are of every period, with the duels.
clubs::Tallies read_tallies(Database& database, const TallyKey& key);
void replace_tallies(Database& database, const TallyKey& key, const clubs::Tallies& tallies);
/// For a match that has just ended.
void add_to_totals(Database& database, ClubId club, const clubs::MatchResult& result);

}  // namespace rummi::store
