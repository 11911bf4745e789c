#include "store/match_tables.hpp"

#include <spdlog/spdlog.h>

#include "game/notation.hpp"
#include "game/options.hpp"
#include "game/typed_tiles.hpp"
#include "protocol/protocol.hpp"
#include "store/journal_tables.hpp"
#include "store/league_tables.hpp"
#include "store/standings_tables.hpp"

namespace rummi::store {
namespace {

using Outcome = referee::MatchSheet::Outcome;

void save_seats(Database& database, const referee::MatchSheet& sheet) {
  const int seats = static_cast<int>(sheet.members.size());
  const game::Standings standings = game::standings(sheet.rounds, seats, sheet.rules);
  for (int seat = 0; seat < seats; ++seat) {
    const referee::Participant& member = sheet.members[seat];
    database.run(
        "REPLACE INTO match_seats SELECT id, ?, ?, ?, ?, ?, ?, end_order, ?, ?, ?, ?, ?, ?, ?, ?, ? "
        "FROM matches WHERE id = ?",
        seat, member.computer ? std::nullopt : std::optional(member.id), member.name, member.left,
        standings.totals[seat], standings.places[seat], member.computer ? name(member.level) : "", member.hints,
        member.was_lent, member.handicap.extra_seconds, member.from_round, member.look.picture, member.look.colour,
        member.match_me, member.left_in_round, sheet.id);
    if (sheet.rounds.empty()) continue;
    // Each of the earlier rounds was saved when it ended.
    const game::RoundResult& round = sheet.rounds.back();
    database.run("REPLACE INTO round_scores VALUES (?, ?, ?, ?, ?, ?)", sheet.id, std::ssize(sheet.rounds), seat,
                 game::to_text(round.racks[seat]), round.scores[seat], round.won_by(game::seat_at(seat)));
  }
}

/// Gives the match's place in the order of endings; nothing where it had ended before.
std::optional<std::int64_t> end_match(Database& database, MatchId match, bool abandoned, std::int64_t time) {
  const std::int64_t order = database.integer("SELECT max(end_order) FROM matches").value_or(0) + 1;
  database.run("UPDATE matches SET ended_at = ?, abandoned = ?, end_order = ? WHERE id = ? AND end_order IS NULL", time,
               abandoned, order, match);
  if (database.integer("SELECT changes()") == 0) return std::nullopt;
  complete_journal(database, match);
  return order;
}

void read_rounds(Database& database, MatchId match, v1::MatchSummary& summary) {
  Rows rows =
      database.query("SELECT seat, rack, score, won FROM round_scores WHERE match_id = ? ORDER BY round, seat", match);
  v1::RoundResult* round = nullptr;
  while (rows.next()) {
    if (round == nullptr || rows.integer(0) == 0) round = summary.add_rounds();
    const auto rack = game::read_tiles(rows.bytes(1));
    protocol::require(static_cast<bool>(rack), "a rack cannot be read");
    round->add_racks(protocol::encode(*rack));
    round->add_scores(static_cast<std::int32_t>(rows.integer(2)));
    if (rows.integer(3) != 0) round->add_winners(static_cast<std::uint32_t>(rows.integer(0)));
  }
}

}  // namespace

void save_sheet(Database& database, const referee::MatchSheet& sheet, std::int64_t time) {
  if (sheet.outcome == Outcome::abandoned && sheet.rounds.empty()) {
    database.run("DELETE FROM matches WHERE id = ?", sheet.id);
    return;
  }
  database.run("INSERT OR IGNORE INTO matches (id, preset, scoring, rules, started_at) VALUES (?, ?, ?, ?, ?)",
               sheet.id, name(sheet.rules.preset), game::option_named("scoring")->text(sheet.rules),
               Blob{protocol::encode(sheet.rules).SerializeAsString()}, time);
  if (sheet.outcome != Outcome::unfinished) {
    if (const auto order = end_match(database, sheet.id, sheet.outcome == Outcome::abandoned, time)) {
      add_to_standings(database, sheet, *order);
      if (sheet.club != ClubId::none) add_to_club(database, sheet, *order, time);
    }
  }
  save_seats(database, sheet);
}

void abandon_damaged(Database& database, MatchId match, std::int64_t time) {
  if (!database.integer("SELECT 1 FROM round_scores WHERE match_id = ?", match))
    return database.run("DELETE FROM matches WHERE id = ?", match);
  database.run("UPDATE match_seats SET end_order = ? WHERE match_id = ?", end_match(database, match, true, time),
               match);
}

play::ScoreSheet read_sheet(Database& database, MatchId match) {
  v1::MatchSummary summary;
  summary.set_id(to_text(match));
  Rows row = database.query("SELECT rules, started_at, ended_at, abandoned FROM matches WHERE id = ?", match);
  protocol::require(row.next() && protocol::parse(row.bytes(0), *summary.mutable_rules()), "its rules cannot be read");
  summary.set_started_at(row.integer(1));
  summary.set_ended_at(row.integer(2));
  summary.set_abandoned(row.integer(3) != 0);

  Rows seats = database.query(
      "SELECT name, player_id, left_early, lent, level, hints, extra_seconds, from_round, picture, colour, "
      "match_me, left_in_round FROM match_seats WHERE match_id = ? ORDER BY seat",
      match);
  while (seats.next()) {
    v1::Player& player = *summary.add_players();
    player.set_name(std::string(seats.bytes(0)));
    player.set_computer(seats.is_null(1));
    player.set_left(seats.integer(2) != 0);
    player.set_lent(seats.integer(3) != 0);
    if (player.computer()) player.set_level(std::string(seats.bytes(4)));
    player.set_hints(static_cast<std::uint32_t>(seats.integer(5)));
    player.set_extra_seconds(static_cast<std::uint32_t>(seats.integer(6)));
    player.set_from_round(static_cast<std::uint32_t>(seats.integer(7)));
    player.set_picture(static_cast<std::uint32_t>(seats.integer(8)));
    player.set_colour(static_cast<std::uint32_t>(seats.integer(9)));
    player.set_match_me(seats.integer(10) != 0);
    player.set_left_in_round(static_cast<std::uint32_t>(seats.integer(11)));
    player.set_nameless(player.name().empty() && !player.computer());
  }
  read_rounds(database, match, summary);
  return protocol::decode(summary);
}

std::vector<MatchId> ended_matches(Database& database) {
  std::vector<MatchId> matches;
  Rows rows = database.query("SELECT id FROM matches WHERE end_order IS NOT NULL ORDER BY end_order");
  while (rows.next()) matches.push_back(MatchId{rows.integer(0)});
  return matches;
}

}  // namespace rummi::store
