#include "store/result_tables.hpp"

#include "clubs/time_zones.hpp"
#include "store/tally_tables.hpp"

namespace rummi::store {
namespace {

/// The member's, in the order in which they ended: either those whose totals are carried, or the rest.
std::vector<clubs::MatchResult> results_of(Database& database, ClubId club, MemberId member, bool carried) {
  std::vector<clubs::MatchResult> results;
  Rows matches = database.query(
      "SELECT c.match_id, month, rounds, marked, ended_at FROM club_results r JOIN club_matches c USING (match_id) "
      "JOIN matches x ON x.id = c.match_id "
      "WHERE member_id = ? AND carried = ? AND NOT abandoned ORDER BY r.end_order",
      member, carried);
  while (matches.next()) {
    const int month = carried ? month_of_club(database, club, matches.integer(4)).value_or(0) : matches.count(1);
    clubs::MatchResult& result =
        results.emplace_back(clubs::MatchResult{month, matches.count(2), matches.integer(3) != 0});
    Rows seats =
        database.query("SELECT seat, member_id, place, rounds_won, best_play FROM club_results WHERE match_id = ?",
                       matches.integer(0));
    while (seats.next())
      result.entries.push_back(
          {seats.count(0), MemberId{seats.integer(1)}, seats.count(2), seats.count(3), seats.count(4)});
  }
  return results;
}

/// Matches that all lie in one month well ahead were played under a wrong clock, and move to this one. Where they are
/// spread over several, or the club itself is from the future, it is the present clock that is wrong.
void mend_future_dates(Database& database, ClubId club, int month, std::int64_t time) {
  const int next_month = month % 100 == 12 ? month + 89 : month + 1;
  const auto wrong = database.integer(
      "SELECT iif(min(month) = max(month) AND min(month) > ?3, min(month), NULL) FROM club_matches WHERE club_id = ?1 "
      "AND month > ?2",
      club, month, next_month);
  if (!wrong || database.integer("SELECT created_at FROM clubs WHERE id = ?", club) > time) return;
  std::vector<MemberId> members;
  for (Rows rows = database.query("SELECT DISTINCT member_id FROM club_matches c JOIN club_results USING (match_id) "
                                  "WHERE c.club_id = ? AND month = ? AND member_id NOT NULL",
                                  club, *wrong);
       rows.next();)
    members.push_back(MemberId{rows.integer(0)});
  database.run("UPDATE club_matches SET month = ? WHERE club_id = ? AND month = ?", month, club, *wrong);
  for (const MemberId member : members) recount(database, club, member);
}

}  // namespace

void begin_results(Database& database, const referee::MatchSheet& sheet) {
  if (sheet.club == ClubId::none)
    return database.run("DELETE FROM club_results WHERE match_id = ? AND end_order IS NULL", sheet.id);
  if (database.integer("SELECT 1 FROM club_results WHERE match_id = ?", sheet.id)) return;
  for (int seat = 0; seat < std::ssize(sheet.members); ++seat) {
    if (sheet.members[seat].began_as_computer()) continue;
    const auto member = database.integer(
        "SELECT m.id FROM member_devices d JOIN club_members m ON m.id = d.member_id WHERE player_id = ? AND d.club_id "
        "= ? AND NOT dropped AND role >= ? "
        "AND NOT EXISTS (SELECT 1 FROM club_results WHERE match_id = ? AND +member_id = m.id)",
        sheet.members[seat].id, sheet.club, play::ClubRole::member, sheet.id);
    database.run(
        "INSERT INTO club_results (match_id, seat, club_id, member_id) SELECT ?, ?, id, ? FROM clubs WHERE id = ?",
        sheet.id, seat, member, sheet.club);
  }
}

void end_results(Database& database, const referee::MatchSheet& sheet, std::int64_t end_order, std::int64_t time) {
  const auto month = month_of_club(database, sheet.club, time);
  if (!month) return;
  clubs::MatchResult result = clubs::result_of(sheet, *month);
  database.run("INSERT INTO club_matches VALUES (?, ?, ?, 0, ?, ?, ?)", sheet.club, end_order, sheet.id, result.month,
               result.rounds, result.marked);
  for (clubs::Entry& entry : result.entries) {
    const auto member = database.integer(
        "UPDATE club_results SET end_order = ?, place = ?, rounds_won = ?, best_play = ? WHERE match_id = ? AND seat = "
        "? RETURNING member_id",
        end_order, entry.place, entry.rounds_won, entry.best_play, sheet.id, entry.seat);
    entry.member = MemberId{member.value_or(0)};
  }
  add_to_totals(database, sheet.club, result);
  mend_future_dates(database, sheet.club, *month, time);
  raise_revision(database, sheet.club);
}

void merge_results(Database& database, ClubId club, MemberId from, MemberId to) {
  const clubs::Tallies carried =
      clubs::joined(to, read_tallies(database, {club, to, true}), from, read_tallies(database, {club, from, true}),
                    results_of(database, club, from, true));
  for (const bool is_carried : {false, true}) replace_tallies(database, {club, from, is_carried}, {});
  replace_tallies(database, {club, to, true}, carried);
  database.run(
      "UPDATE club_results SET member_id = iif(EXISTS (SELECT 1 FROM club_results r WHERE r.match_id = "
      "club_results.match_id AND +r.member_id = ?2), NULL, ?2) "
      "WHERE member_id = ?1",
      from, to);
  recount(database, club, to);
}

void give_invited_results(Database& database, ClubId club) {
  std::vector<std::tuple<MatchId, int, MemberId>> due;
  for (Rows rows = database.query("SELECT match_id, seat, m.id FROM club_results r JOIN match_seats USING (match_id, "
                                  "seat) JOIN member_devices d USING (player_id, club_id) "
                                  "JOIN club_members m ON m.id = d.member_id WHERE r.club_id = ? AND invited = 1 AND "
                                  "NOT dropped AND role >= ?",
                                  club, play::ClubRole::member);
       rows.next();)
    due.emplace_back(MatchId{rows.integer(0)}, rows.count(1), MemberId{rows.integer(2)});
  for (const auto& [match, seat, member] : due) {
    const bool played_too =
        database.integer("SELECT 1 FROM club_results WHERE match_id = ? AND +member_id = ?", match, member).has_value();
    database.run("UPDATE club_results SET invited = 0, member_id = ? WHERE match_id = ? AND seat = ?",
                 played_too ? std::nullopt : std::optional(member), match, seat);
    recount(database, club, member);
  }
}

void raise_revision(Database& database, ClubId club) {
  database.run("UPDATE clubs SET revision = revision + 1 WHERE id = ?", club);
}

void recount(Database& database, ClubId club, MemberId member) {
  clubs::Tallies tallies = read_tallies(database, {club, member, true});
  for (const clubs::MatchResult& result : results_of(database, club, member, false))
    clubs::count(tallies, member, result);
  replace_tallies(database, {club, member, false}, tallies);
  raise_revision(database, club);
  database.run(
      "UPDATE players SET history_revision = history_revision + 1 WHERE id IN (SELECT player_id FROM member_devices "
      "WHERE member_id = ? AND NOT dropped)",
      member);
}

std::optional<int> month_of_club(Database& database, ClubId club, std::int64_t time) {
  Rows row = database.query("SELECT time_zone FROM clubs WHERE id = ?", club);
  return row.next() ? std::optional(clubs::month_at(time, row.text(0))) : std::nullopt;
}

}  // namespace rummi::store
