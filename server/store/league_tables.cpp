#include "store/league_tables.hpp"

#include <algorithm>
#include <map>

#include "clubs/league.hpp"
#include "clubs/time_zones.hpp"

namespace rummi::store {
namespace {

/// With every duel among them, so many still fit in one message.
constexpr int kMostRows = 120;

int year_of(int month) { return month / 100; }

play::Player player_of(const NamedMembers& members, std::int64_t id) {
  return members.contains(id) ? members.at(id) : play::Player();
}

/// The player's membership, or the one that they have handed on to a new phone.
std::optional<std::int64_t> member_for(Database& database, ClubId club, PlayerId player) {
  if (const Membership own = membership_of(database, club, player); own.role >= play::ClubRole::member) return own.id;
  return database.integer(
      "SELECT id FROM club_members m WHERE club_id = ?1 AND role >= ?2 AND EXISTS "
      "(SELECT 1 FROM club_heirs WHERE heir_id = m.player_id AND club_id = ?1 AND player_id = ?3)",
      club, play::ClubRole::member, player);
}

void add_entries(Database& database, const referee::MatchSheet& sheet, int period,
                 const std::map<std::int64_t, clubs::Entry>& by_member) {
  for (const auto& [member, entry] : by_member) {
    database.run(
        "INSERT INTO club_tallies VALUES (?1, ?2, ?3, 1, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?5, ?5) ON CONFLICT DO UPDATE "
        "SET "
        "matches = matches + 1, shares = shares + ?4, matches_won = matches_won + ?5, rounds = rounds + ?6, "
        "rounds_won = rounds_won + ?7, places = places + ?8, marked = marked + ?9, best_play = max(best_play, ?10), "
        "longest_run = max(longest_run, (present_run + 1) * ?5), present_run = (present_run + 1) * ?5",
        sheet.club, period, member, entry.share, entry.place == 1, std::ssize(sheet.rounds), entry.rounds_won,
        entry.place, clubs::is_marked(sheet), entry.best_play);
    for (const auto& [other, rival] : by_member) {
      if (other == member) continue;
      database.run(
          "INSERT INTO club_duels VALUES (?1, ?2, ?3, ?4, ?5, ?6) ON CONFLICT DO UPDATE SET ahead = ahead + ?5, behind "
          "= behind + ?6",
          sheet.club, period, member, other, entry.place<rival.place, entry.place> rival.place);
    }
  }
}

void add_duels(Database& database, ClubId club, play::League& league) {
  std::map<int, play::LeagueEntry*> listed;
  for (play::LeagueEntry& row : league.rows) listed[row.member] = &row;
  Rows rows =
      database.query("SELECT member_id, other_id, ahead, behind FROM club_duels WHERE club_id = ? AND period = ?", club,
                     league.period);
  while (rows.next()) {
    if (listed.contains(rows.count(0)) && listed.contains(rows.count(1)))
      listed[rows.count(0)]->duels.push_back({rows.count(1), rows.count(2), rows.count(3)});
  }
}

void add_periods(Database& database, ClubId club, int month, const NamedMembers& members, play::League& league) {
  struct Leaders {
    int score = 0;
    std::vector<std::int64_t> members;
  };
  std::map<int, Leaders, std::greater<>> periods{{month, {}}, {year_of(month), {}}};
  Rows rows = database.query(
      "SELECT period, member_id, shares, matches FROM club_tallies WHERE club_id = ? AND period > 0", club);
  while (rows.next()) {
    Leaders& leaders = periods[rows.count(0)];
    const int score = clubs::league_score(rows.integer(2), rows.integer(3));
    if (score > leaders.score) leaders = {score};
    if (score == leaders.score) leaders.members.push_back(rows.integer(1));
  }
  for (const auto& [period, leaders] : periods) {
    play::LeaguePeriod& added = league.periods.emplace_back(play::LeaguePeriod{period});
    if (period == month || period == year_of(month)) continue;
    for (const std::int64_t member : leaders.members) added.champions.push_back(player_of(members, member));
  }
}

}  // namespace

void add_to_club(Database& database, const referee::MatchSheet& sheet, std::int64_t end_order, std::int64_t time) {
  const auto month = month_of_club(database, sheet.club, time);
  if (!month) return;
  database.run("INSERT INTO club_matches VALUES (?, ?, ?)", sheet.club, end_order, sheet.id);
  std::map<std::int64_t, clubs::Entry> by_member;
  for (const clubs::Entry& entry : clubs::entries_of(sheet)) {
    if (const auto member = member_for(database, sheet.club, entry.player)) by_member.try_emplace(*member, entry);
  }
  for (const int period : {0, year_of(*month), *month}) add_entries(database, sheet, period, by_member);
}

NamedMembers named(const clubs::Roster& roster) {
  const std::vector<play::Player> shown = clubs::shown_players(roster);
  NamedMembers members;
  for (std::size_t at = 0; at < roster.size(); ++at) members[roster[at].id] = shown[at];
  return members;
}

void merge_results(Database& database, ClubId club, std::int64_t from, std::int64_t to) {
  database.run(
      "INSERT INTO club_tallies SELECT club_id, period, ?3, matches, shares, matches_won, rounds, rounds_won, places, "
      "marked, "
      "best_play, longest_run, present_run FROM club_tallies WHERE club_id = ?1 AND member_id = ?2 ON CONFLICT DO "
      "UPDATE SET "
      "matches = matches + excluded.matches, shares = shares + excluded.shares, matches_won = matches_won + "
      "excluded.matches_won, "
      "rounds = rounds + excluded.rounds, rounds_won = rounds_won + excluded.rounds_won, places = places + "
      "excluded.places, "
      "marked = marked + excluded.marked, best_play = max(best_play, excluded.best_play), "
      "longest_run = max(longest_run, excluded.longest_run), present_run = excluded.present_run",
      club, from, to);
  database.run(
      "INSERT INTO club_duels SELECT club_id, period, iif(member_id = ?2, ?3, member_id), iif(other_id = ?2, ?3, "
      "other_id), ahead, behind "
      "FROM club_duels WHERE club_id = ?1 AND ?2 IN (member_id, other_id) AND ?3 NOT IN (member_id, other_id) "
      "ON CONFLICT DO UPDATE SET ahead = ahead + excluded.ahead, behind = behind + excluded.behind",
      club, from, to);
  database.run("DELETE FROM club_tallies WHERE club_id = ? AND member_id = ?", club, from);
  database.run("DELETE FROM club_duels WHERE club_id = ? AND ? IN (member_id, other_id)", club, from);
}

std::optional<int> month_of_club(Database& database, ClubId club, std::int64_t time) {
  Rows row = database.query("SELECT time_zone FROM clubs WHERE id = ?", club);
  return row.next() ? std::optional(clubs::month_at(time, row.text(0))) : std::nullopt;
}

play::League league_rows(Database& database, ClubId club, int period, const NamedMembers& members) {
  play::League league{period};
  Rows rows = database.query(
      "SELECT member_id, shares, matches, matches_won, rounds, rounds_won, places, marked, best_play, longest_run "
      "FROM club_tallies WHERE club_id = ? AND period = ? ORDER BY matches DESC, member_id LIMIT ?",
      club, period, kMostRows);
  while (rows.next()) {
    league.rows.push_back({.member = rows.count(0),
                           .player = player_of(members, rows.integer(0)),
                           .score = clubs::league_score(rows.integer(1), rows.integer(2)),
                           .matches = rows.count(2),
                           .matches_won = rows.count(3),
                           .rounds = rows.count(4),
                           .rounds_won = rows.count(5),
                           .places = rows.count(6),
                           .marked = rows.count(7),
                           .best_play = rows.count(8),
                           .longest_run = rows.count(9)});
  }
  clubs::rank(league.rows);
  return league;
}

play::League whole_league(Database& database, ClubId club, int period, std::int64_t time) {
  const NamedMembers members = named(roster_of(database, club));
  play::League league = league_rows(database, club, period, members);
  add_duels(database, club, league);
  add_periods(database, club, month_of_club(database, club, time).value_or(0), members, league);
  return league;
}

}  // namespace rummi::store
