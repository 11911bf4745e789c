#include "store/league_tables.hpp"

#include <algorithm>
#include <set>

#include "clubs/league.hpp"
#include "store/member_tables.hpp"
#include "store/result_tables.hpp"

namespace rummi::store {
namespace {

/// Beside a full club's, so many rows and duels of former members still fit in one message.
constexpr std::size_t kMostFormerRows = 500;
constexpr std::size_t kMostFormerDuellers = 20;

using NamedMembers = std::map<int, play::Player>;

NamedMembers named(const clubs::Roster& roster) {
  const std::vector<play::Player> shown = clubs::shown_players(roster);
  NamedMembers members;
  for (std::size_t at = 0; at < roster.size(); ++at) members[static_cast<int>(roster[at].id)] = shown[at];
  return members;
}

play::Player player_of(const NamedMembers& members, int id) {
  return members.contains(id) ? members.at(id) : play::Player{.nameless = true};
}

/// Every present member of the league, and so many of the others as have most matches.
std::set<int> present_and_busiest(const play::League& league, const clubs::Roster& roster, std::size_t others) {
  std::set<int> chosen;
  std::vector<std::pair<int, int>> former;
  for (const play::LeagueEntry& row : league.rows) {
    const clubs::Member* member = clubs::member_with(roster, MemberId{row.member});
    if (member != nullptr && member->is_admitted())
      chosen.insert(row.member);
    else
      former.emplace_back(-row.matches, row.member);
  }
  std::ranges::sort(former);
  former.resize(std::min(former.size(), others));
  for (const auto& [matches, member] : former) chosen.insert(member);
  return chosen;
}

void add_duels(Database& database, ClubId club, const clubs::Roster& roster, play::League& league) {
  const std::set<int> chosen = present_and_busiest(league, roster, kMostFormerDuellers);
  std::map<int, play::LeagueEntry*> listed;
  for (play::LeagueEntry& row : league.rows) {
    if (chosen.contains(row.member)) listed[row.member] = &row;
  }
  Rows rows = database.query(
      "SELECT member_id, other_id, ahead, behind FROM league_duels WHERE club_id = ? AND carried = 0 AND period = ?",
      club, league.period);
  while (rows.next()) {
    const auto one = listed.find(rows.count(0));
    const auto other = listed.find(rows.count(1));
    if (one == listed.end() || other == listed.end()) continue;
    one->second->duels.push_back({other->first, rows.count(2), rows.count(3)});
    other->second->duels.push_back({one->first, rows.count(3), rows.count(2)});
  }
}

/// A match that a wrong clock has dated in the future, or before the club began, has no period of its own.
void add_periods(Database& database, ClubId club, std::int64_t time, const NamedMembers& members,
                 play::League& league) {
  struct Leaders {
    int score = 0;
    std::vector<int> members;
  };
  const int month = month_of_club(database, club, time).value_or(0);
  const std::int64_t created = database.integer("SELECT created_at FROM clubs WHERE id = ?", club).value_or(0);
  // A day earlier, since the club's time zone may have changed.
  const int first =
      month_of_club(database, club, created <= time ? created - (std::int64_t{24} * 60 * 60) : 0).value_or(0);
  std::map<int, Leaders, std::greater<>> periods{{month, {}}, {clubs::year_of(month), {}}};
  Rows rows = database.query(
      "SELECT period, member_id, shares, matches FROM league_tallies WHERE club_id = ? AND carried = 0 AND (period "
      "BETWEEN ? AND ? OR period BETWEEN ? AND ?)",
      club, clubs::year_of(first), clubs::year_of(month), first, month);
  while (rows.next()) {
    Leaders& leaders = periods[rows.count(0)];
    const int score = clubs::league_score(rows.integer(2), rows.integer(3));
    if (score > leaders.score) leaders = {score};
    if (score == leaders.score) leaders.members.push_back(rows.count(1));
  }
  for (const auto& [period, leaders] : periods) {
    play::LeaguePeriod& added = league.periods.emplace_back(play::LeaguePeriod{period});
    if (period == month || period == clubs::year_of(month)) continue;
    for (const int member : leaders.members) added.champions.push_back(player_of(members, member));
  }
}

}  // namespace

play::League league_rows(Database& database, ClubId club, int period, const clubs::Roster& roster) {
  const NamedMembers members = named(roster);
  play::League league{period};
  Rows rows = database.query(
      "SELECT member_id, shares, matches, matches_won, rounds, rounds_won, places, marked, best_play, longest_run "
      "FROM league_tallies WHERE club_id = ? AND carried = 0 AND period = ? ORDER BY matches DESC, member_id",
      club, period);
  while (rows.next()) {
    league.rows.push_back({.member = rows.count(0),
                           .player = player_of(members, rows.count(0)),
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
  const std::set<int> listed = present_and_busiest(league, roster, kMostFormerRows);
  clubs::rank(league.rows);
  std::erase_if(league.rows, [&](const play::LeagueEntry& row) { return !listed.contains(row.member); });
  return league;
}

play::League whole_league(Database& database, ClubId club, int period, std::int64_t time) {
  const clubs::Roster roster = roster_of(database, club);
  play::League league = league_rows(database, club, period, roster);
  add_duels(database, club, roster, league);
  add_periods(database, club, time, named(roster), league);
  return league;
}

}  // namespace rummi::store
