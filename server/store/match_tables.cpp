#include "store/match_tables.hpp"

#include <spdlog/spdlog.h>

#include "game/notation.hpp"
#include "game/options.hpp"
#include "protocol/protocol.hpp"
#include "store/journal_tables.hpp"
#include "store/result_tables.hpp"
#include "store/standings_tables.hpp"

namespace rummi::store {
namespace {

using Outcome = referee::MatchSheet::Outcome;

void save_holders(Database& database, MatchId match, int seat, const std::vector<referee::FormerHolder>& holders) {
  database.run("DELETE FROM match_holders WHERE match_id = ? AND seat = ?", match, seat);
  for (const referee::FormerHolder& holder : holders)
    database.run("REPLACE INTO match_holders SELECT id, ?, ?, ?, end_order, nullif(?, 0) FROM matches WHERE id = ?",
                 seat, holder.player, holder.shown.name, holder.member, match);
}

void save_round(Database& database, MatchId match, std::ptrdiff_t number, const game::RoundResult& round) {
  for (int seat = 0; seat < std::ssize(round.racks); ++seat)
    database.run("REPLACE INTO round_scores VALUES (?, ?, ?, ?, ?, ?)", match, number, seat,
                 game::rack_text(round, seat), round.scores[seat], round.won_by(game::seat_at(seat)));
}

void save_heading(Database& database, const referee::MatchSheet& sheet, std::int64_t time) {
  // Its pace may have changed.
  database.run(
      "INSERT INTO matches (id, preset, scoring, rules, started_at) VALUES (?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE "
      "SET rules = excluded.rules WHERE rules <> excluded.rules",
      sheet.id, name(sheet.rules.preset), game::option_named("scoring")->text(sheet.rules),
      Blob{protocol::encode(sheet.rules).SerializeAsString()}, time);
}

std::int64_t next_end_order(Database& database) {
  return database.integer("SELECT max(end_order) FROM matches").value_or(0) + 1;
}

void save_seats(Database& database, const referee::MatchSheet& sheet) {
  const int seats = static_cast<int>(sheet.members.size());
  const game::Standings standings = game::standings(sheet.rounds, seats, sheet.rules);
  for (int seat = 0; seat < seats; ++seat) {
    const referee::Participant& member = sheet.members[seat];
    database.run(
        "REPLACE INTO match_seats SELECT id, ?, ?, ?, ?, ?, ?, end_order, ?, ?, ?, ?, ?, ?, ?, ?, ? "
        "FROM matches WHERE id = ?",
        seat, member.computer || member.id == PlayerId::computer ? std::nullopt : std::optional(member.id), member.name,
        member.left, standings.totals[seat], standings.places[seat], member.computer ? name(member.level) : "",
        member.hints, member.was_lent, member.handicap.extra_seconds, member.from_round, member.look.picture,
        member.look.colour, member.match_me, member.left_in_round, sheet.id);
    save_holders(database, sheet.id, seat, member.others);
  }
}

/// Gives the match's place in the order of endings; nothing where it had ended before.
std::optional<std::int64_t> end_match(Database& database, MatchId match, bool abandoned, std::int64_t time) {
  const std::int64_t order = next_end_order(database);
  database.run("UPDATE matches SET ended_at = ?, abandoned = ?, end_order = ? WHERE id = ? AND end_order IS NULL", time,
               abandoned, order, match);
  if (database.integer("SELECT changes()") == 0) return std::nullopt;
  complete_journal(database, match);
  return order;
}

std::vector<game::RoundResult> read_rounds(Database& database, MatchId match) {
  Rows rows =
      database.query("SELECT seat, rack, score, won FROM round_scores WHERE match_id = ? ORDER BY round, seat", match);
  std::vector<game::RoundResult> rounds;
  while (rows.next()) {
    game::RoundResult& round = rounds.empty() || rows.integer(0) == 0 ? rounds.emplace_back() : rounds.back();
    protocol::require(game::add_rack(round, rows.bytes(1)), "a rack cannot be read");
    round.scores.push_back(rows.count(2));
    if (rows.integer(3) != 0) round.winners.push_back(game::seat_at(rows.integer(0)));
  }
  return rounds;
}

}  // namespace

void save_sheet(Database& database, const referee::MatchSheet& sheet, std::int64_t time) {
  if (sheet.outcome == Outcome::abandoned && sheet.rounds.empty()) {
    database.run("DELETE FROM matches WHERE id = ?", sheet.id);
    return;
  }
  save_heading(database, sheet, time);
  begin_results(database, sheet);
  if (sheet.outcome != Outcome::unfinished) {
    if (const auto order = end_match(database, sheet.id, sheet.outcome == Outcome::abandoned, time)) {
      add_to_standings(database, sheet, *order);
      if (sheet.club != ClubId::none) end_results(database, sheet, *order, time);
    }
  }
  save_seats(database, sheet);
  // Each of the earlier rounds was saved when it ended.
  if (!sheet.rounds.empty()) save_round(database, sheet.id, std::ssize(sheet.rounds), sheet.rounds.back());
}

std::int64_t import_match(Database& database, const Import& match) {
  const referee::MatchSheet& sheet = match.sheet;
  const std::int64_t order =
      database.integer("SELECT end_order FROM matches WHERE id = ?", sheet.id).value_or(next_end_order(database));
  database.run("DELETE FROM matches WHERE id = ?", sheet.id);
  save_heading(database, sheet, match.started_at);
  database.run("UPDATE matches SET ended_at = ?, end_order = ?, origin = ? WHERE id = ?", match.ended_at, order,
               match.origin, sheet.id);
  save_seats(database, sheet);
  for (std::ptrdiff_t number = 0; const game::RoundResult& round : sheet.rounds)
    save_round(database, sheet.id, ++number, round);
  return order;
}

void abandon_damaged(Database& database, MatchId match, std::int64_t time) {
  if (!database.integer("SELECT 1 FROM round_scores WHERE match_id = ?", match))
    return database.run("DELETE FROM matches WHERE id = ?", match);
  const auto order = end_match(database, match, true, time);
  database.run("UPDATE match_seats SET end_order = ? WHERE match_id = ?", order, match);
  database.run("UPDATE match_holders SET end_order = ? WHERE match_id = ?", order, match);
}

play::ScoreSheet read_sheet(Database& database, MatchId match) {
  v1::Rules rules;
  Rows row = database.query("SELECT rules, started_at, ended_at, abandoned, origin FROM matches WHERE id = ?", match);
  protocol::require(row.next() && protocol::parse(row.bytes(0), rules), "its rules cannot be read");
  play::ScoreSheet sheet{.id = to_text(match),
                         .started_at = row.integer(1),
                         .ended_at = row.integer(2),
                         .rules = protocol::decode(rules),
                         .rounds = read_rounds(database, match),
                         .abandoned = row.integer(3) != 0,
                         .origin = static_cast<play::Origin>(row.integer(4))};

  Rows seats = database.query(
      "SELECT name, player_id, left_early, lent, level, hints, extra_seconds, from_round, picture, colour, "
      "match_me, left_in_round FROM match_seats WHERE match_id = ? ORDER BY seat",
      match);
  while (seats.next()) {
    const bool computer = seats.is_null(1) && sheet.origin != play::Origin::real_tiles;
    sheet.players.push_back({.name = seats.text(0),
                             .computer = computer,
                             .left = seats.integer(2) != 0,
                             .lent = seats.integer(3) != 0,
                             .level = game::level_named(seats.bytes(4)).value_or(game::Level::medium),
                             .hints = seats.count(5),
                             .nameless = seats.bytes(0).empty() && !computer,
                             .look = {seats.count(8), seats.count(9)},
                             .handicap = {seats.count(6)},
                             .from_round = seats.count(7),
                             .match_me = seats.integer(10) != 0,
                             .left_in_round = seats.count(11)});
  }
  for (Rows others = database.query("SELECT seat, name FROM match_holders WHERE match_id = ?", match); others.next();) {
    protocol::require(others.count(0) >= 0 && others.count(0) < std::ssize(sheet.players), "there is no such seat");
    sheet.players[others.count(0)].shared_with.push_back(others.text(1));
  }
  if (Rows facts = database.query("SELECT by_name FROM sheets WHERE match_id = ?", match); facts.next())
    sheet.sheet = {facts.text(0)};
  // Decoding checks all of it.
  return protocol::decode(protocol::encode(sheet));
}

std::vector<MatchId> ended_matches(Database& database, bool with_sheets) {
  std::vector<MatchId> matches;
  Rows rows =
      database.query("SELECT id FROM matches WHERE end_order IS NOT NULL AND (? OR origin <> ?) ORDER BY end_order",
                     with_sheets, play::Origin::real_tiles);
  while (rows.next()) matches.push_back(MatchId{rows.integer(0)});
  return matches;
}

}  // namespace rummi::store
