#include "store/tally_tables.hpp"

namespace rummi::store {
namespace {

/// With no duels.
clubs::Tally read_tally(Database& database, const TallyKey& key, int period) {
  Rows row = database.query(
      "SELECT matches, shares, matches_won, rounds, rounds_won, places, marked, best_play, longest_run, present_run "
      "FROM league_tallies WHERE club_id = ? AND carried = ? AND period = ? AND member_id = ?",
      key.club, key.carried, period, key.member);
  if (!row.next()) return {};
  return {row.count(0), row.count(1), row.count(2), row.count(3), row.count(4),
          row.count(5), row.count(6), row.count(7), row.count(8), row.count(9)};
}

/// Its duels are added to those that are stored.
void save_tally(Database& database, const TallyKey& key, int period, const clubs::Tally& tally) {
  database.run("REPLACE INTO league_tallies VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", key.club, key.carried,
               period, key.member, tally.matches, tally.shares, tally.matches_won, tally.rounds, tally.rounds_won,
               tally.places, tally.marked, tally.best_play, tally.longest_run, tally.present_run);
  for (const auto& [rival, duel] : tally.duels) {
    const bool first = key.member < rival;
    database.run(
        "INSERT INTO league_duels VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7) ON CONFLICT DO UPDATE SET ahead = ahead + ?6, "
        "behind = behind + ?7",
        key.club, key.carried, period, std::min(key.member, rival), std::max(key.member, rival),
        first ? duel.ahead : duel.behind, first ? duel.behind : duel.ahead);
  }
}

}  // namespace

clubs::Tallies read_tallies(Database& database, const TallyKey& key) {
  clubs::Tallies tallies;
  for (Rows rows =
           database.query("SELECT period FROM league_tallies WHERE club_id = ? AND carried = ? AND member_id = ?",
                          key.club, key.carried, key.member);
       rows.next();)
    tallies[rows.count(0)] = read_tally(database, key, rows.count(0));
  Rows duels = database.query(
      "SELECT period, iif(member_id = ?3, other_id, member_id), iif(member_id = ?3, ahead, behind), iif(member_id = "
      "?3, behind, ahead) "
      "FROM league_duels WHERE club_id = ?1 AND carried = ?2 AND ?3 IN (member_id, other_id)",
      key.club, key.carried, key.member);
  while (duels.next()) tallies[duels.count(0)].duels[MemberId{duels.integer(1)}] = {duels.count(2), duels.count(3)};
  return tallies;
}

void replace_tallies(Database& database, const TallyKey& key, const clubs::Tallies& tallies) {
  database.run("DELETE FROM league_tallies WHERE club_id = ? AND carried = ? AND member_id = ?", key.club, key.carried,
               key.member);
  database.run("DELETE FROM league_duels WHERE club_id = ? AND carried = ? AND ? IN (member_id, other_id)", key.club,
               key.carried, key.member);
  for (const auto& [period, tally] : tallies) save_tally(database, key, period, tally);
}

void add_to_totals(Database& database, ClubId club, const clubs::MatchResult& result) {
  for (const clubs::Entry& entry : result.entries) {
    if (result.month == 0 || entry.member == MemberId::none) continue;
    const TallyKey key{club, entry.member};
    clubs::Tallies tallies;
    for (const int period : clubs::periods_of(result.month)) tallies[period] = read_tally(database, key, period);
    clubs::count(tallies, entry.member, result);
    for (auto& [period, tally] : tallies) {
      // The rival adds the rest.
      std::erase_if(tally.duels, [&](const auto& duel) { return duel.first < entry.member; });
      save_tally(database, key, period, tally);
    }
  }
}

}  // namespace rummi::store
