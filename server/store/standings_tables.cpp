#include "store/standings_tables.hpp"

#include <algorithm>

#include "game/rating.hpp"
#include "play/state/match_me.hpp"

namespace rummi::store {
namespace {

constexpr int kMostInStandings = 50;
constexpr int kRatingsInCurve = 50;

std::int64_t standing_id(const referee::Participant& member) {
  return member.computer ? -1 - static_cast<int>(member.level) : static_cast<std::int64_t>(member.id);
}

void add_ratings(Database& database, const referee::MatchSheet& sheet, std::span<const int> places, bool assisted,
                 std::int64_t end_order) {
  std::vector<int> ratings;
  for (const referee::Participant& member : sheet.members) {
    const auto last = database.integer(
        "SELECT rating FROM ratings WHERE player_id = ? AND assisted = ? ORDER BY end_order DESC LIMIT 1", member.id,
        assisted);
    ratings.push_back(member.computer ? game::rating_of(member.level)
                                      : static_cast<int>(last.value_or(game::kFirstRating)));
  }
  ratings = game::ratings_after(ratings, places);
  for (std::size_t seat = 0; seat < ratings.size(); ++seat) {
    if (sheet.members[seat].computer) continue;
    database.run("INSERT OR IGNORE INTO ratings VALUES (?, ?, ?, ?)", sheet.members[seat].id, assisted, end_order,
                 ratings[seat]);
  }
}

/// Of several computers of one level only the best placed counts, so that the match counts once.
bool counts(const referee::MatchSheet& sheet, std::span<const int> places, int seat) {
  for (int other = 0; other < std::ssize(places); ++other) {
    const bool same = standing_id(sheet.members[other]) == standing_id(sheet.members[seat]);
    if (same && std::pair(places[other], other) < std::pair(places[seat], seat)) return false;
  }
  return true;
}

/// Of the seat, and of any computers that share its row.
int best_turn_of(const referee::MatchSheet& sheet, int seat) {
  int best = 0;
  for (int other = 0; other < std::ssize(sheet.members); ++other) {
    if (standing_id(sheet.members[other]) == standing_id(sheet.members[seat]))
      best = std::max(best, sheet.best_turns[other]);
  }
  return best;
}

/// A seat counts for the computer if that began in it, and Match me as the rival that it was over the whole match.
referee::MatchSheet as_rivals(referee::MatchSheet sheet) {
  for (referee::Participant& member : sheet.members) member.computer = member.began_as_computer();
  const std::vector<play::Player> players(sheet.members.begin(), sheet.members.end());
  for (std::size_t seat = 0; seat < players.size(); ++seat)
    sheet.members[seat].level = play::mean_level(players, game::seat_at(seat), sheet.rounds, sheet.rules);
  return sheet;
}

void read_person(Database& database, std::int64_t id, std::int64_t end_order, play::Standing& row) {
  Rows seat = database.query("SELECT name FROM match_seats WHERE player_id = ? AND end_order = ?", id, end_order);
  const std::string name(seat.next() ? seat.bytes(0) : "");
  row.player = {.name = name, .nameless = name.empty()};
  Rows curve =
      database.query("SELECT rating FROM ratings WHERE player_id = ? AND assisted = ? ORDER BY end_order DESC LIMIT ?",
                     id, row.assisted, kRatingsInCurve);
  while (curve.next()) row.ratings.push_back(curve.count(0));
  if (row.ratings.size() < kRatingsInCurve) row.ratings.push_back(game::kFirstRating);
  std::ranges::reverse(row.ratings);
}

void read_computer(std::int64_t id, play::Standing& row) {
  const game::Level level = static_cast<game::Level>(std::min<std::size_t>(-1 - id, game::kLevels.size() - 1));
  row.player = {.computer = true, .level = level};
  row.ratings = {game::rating_of(level)};
}

}  // namespace

void add_to_standings(Database& database, const referee::MatchSheet& ended, std::int64_t end_order, bool rated) {
  const referee::MatchSheet sheet = as_rivals(ended);
  const int seats = static_cast<int>(sheet.members.size());
  const game::Standings result = game::standings(sheet.rounds, seats, sheet.rules);
  const bool finished = sheet.outcome == referee::MatchSheet::Outcome::finished;
  const bool assisted = std::ranges::any_of(sheet.members, &referee::Participant::helped);
  if (finished && rated) add_ratings(database, sheet, result.places, assisted, end_order);

  for (int other = 0; other < seats; ++other) {
    if (!counts(sheet, result.places, other)) continue;
    int rack_left = 0;
    for (const game::RoundResult& round : sheet.rounds) rack_left += game::rack_worth(round.racks[other], sheet.rules);
    const int place = result.places[other];
    for (int seat = 0; seat < seats; ++seat) {
      if (sheet.members[seat].computer) continue;
      database.run(
          "INSERT INTO standings VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12) ON CONFLICT DO UPDATE SET "
          "end_order = ?4, matches = matches + ?5, matches_won = matches_won + ?6, rounds = rounds + ?7, "
          "rounds_won = rounds_won + ?8, rack_left = rack_left + ?9, ahead = ahead + ?10, behind = behind + ?11, "
          "best_turn = max(best_turn, ?12)",
          sheet.members[seat].id, assisted, standing_id(sheet.members[other]), end_order, finished,
          finished && place == 1, std::ssize(sheet.rounds), result.rounds_won[other], rack_left,
          finished && result.places[seat] < place, finished && result.places[seat] > place, best_turn_of(sheet, other));
    }
  }
}

play::Standings standings_of(Database& database, PlayerId player) {
  play::Standings standings;
  for (const bool assisted : {false, true}) {
    Rows rows = database.query(
        "SELECT other_id, end_order, matches, matches_won, rounds, rounds_won, rack_left, ahead, behind, best_turn "
        "FROM standings WHERE player_id = ? AND assisted = ? ORDER BY end_order DESC LIMIT ?",
        player, assisted, kMostInStandings);
    while (rows.next()) {
      const std::int64_t id = rows.integer(0);
      play::Standing& row = standings.rows.emplace_back(play::Standing{{},
                                                                       PlayerId{id} == player,
                                                                       assisted,
                                                                       rows.count(2),
                                                                       rows.count(3),
                                                                       rows.count(4),
                                                                       rows.count(5),
                                                                       static_cast<double>(rows.integer(6)),
                                                                       rows.count(7),
                                                                       rows.count(8),
                                                                       rows.count(9)});
      id < 0 ? read_computer(id, row) : read_person(database, id, rows.integer(1), row);
    }
  }
  return standings;
}

}  // namespace rummi::store
