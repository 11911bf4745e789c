#include "store/match_tables.hpp"

#include <spdlog/spdlog.h>

#include "game/notation.hpp"
#include "game/options.hpp"
#include "wire/protocol.hpp"

namespace rummi::store {
namespace {

using Outcome = rooms::MatchSheet::Outcome;

constexpr int kMatchesInPage = 25;

void save_seats(Database& database, const rooms::MatchSheet& sheet) {
  const int seats = static_cast<int>(sheet.members.size());
  const game::Standings standings = game::standings(sheet.rounds, seats, sheet.rules);
  for (int seat = 0; seat < seats; ++seat) {
    const rooms::Member& member = sheet.members[seat];
    database.run("REPLACE INTO match_seats SELECT id, ?, ?, ?, ?, ?, ?, end_order FROM matches WHERE id = ?", seat,
                 member.computer ? std::nullopt : std::optional(member.id), member.name, member.left,
                 standings.totals[seat], standings.places[seat], sheet.id);
    if (sheet.rounds.empty()) continue;
    // Each of the earlier rounds was saved when it ended.
    const game::RoundResult& round = sheet.rounds.back();
    database.run("REPLACE INTO round_scores VALUES (?, ?, ?, ?, ?, ?)", sheet.id, std::ssize(sheet.rounds), seat,
                 game::to_text(round.racks[seat]), round.scores[seat], round.won_by(game::seat_at(seat)));
  }
}

void read_rounds(Database& database, rooms::MatchId match, v1::MatchSummary& summary) {
  Rows rows =
      database.query("SELECT seat, rack, score, won FROM round_scores WHERE match_id = ? ORDER BY round, seat", match);
  v1::RoundResult* round = nullptr;
  while (rows.next()) {
    if (round == nullptr || rows.integer(0) == 0) round = summary.add_rounds();
    const auto rack = game::read_tiles(rows.bytes(1));
    wire::require(static_cast<bool>(rack), "a rack cannot be read");
    round->add_racks(wire::encode(*rack));
    round->add_scores(static_cast<std::int32_t>(rows.integer(2)));
    if (rows.integer(3) != 0) round->add_winners(static_cast<std::uint32_t>(rows.integer(0)));
  }
}

}  // namespace

void save_sheet(Database& database, const rooms::MatchSheet& sheet, std::int64_t time) {
  if (sheet.outcome == Outcome::abandoned && sheet.rounds.empty()) {
    database.run("DELETE FROM matches WHERE id = ?", sheet.id);
    return;
  }
  database.run("INSERT OR IGNORE INTO matches (id, preset, scoring, rules, started_at) VALUES (?, ?, ?, ?, ?)",
               sheet.id, name(sheet.rules.preset), game::option_named("scoring")->text(sheet.rules),
               Blob{wire::encode(sheet.rules).SerializeAsString()}, time);
  if (sheet.outcome != Outcome::unfinished) {
    database.run(
        "UPDATE matches SET ended_at = ?, abandoned = ?, end_order = (SELECT ifnull(max(end_order), 0) + 1 FROM "
        "matches) "
        "WHERE id = ? AND end_order IS NULL",
        time, sheet.outcome == Outcome::abandoned, sheet.id);
  }
  save_seats(database, sheet);
}

void append_line(Database& database, const rooms::JournalLine& line) {
  database.run("REPLACE INTO journal VALUES (?, ?, ?)", line.match, line.position,
               Blob{line.entry.SerializeAsString()});
}

std::vector<v1::JournalEntry> read_journal(Database& database, rooms::MatchId match) {
  std::vector<v1::JournalEntry> journal;
  Rows rows = database.query("SELECT position, entry FROM journal WHERE match_id = ? ORDER BY position", match);
  while (rows.next()) {
    wire::require(rows.integer(0) == std::ssize(journal), "its journal has a gap");
    wire::require(wire::parse(rows.bytes(1), journal.emplace_back()), "an event cannot be read");
  }
  return journal;
}

wire::ScoreSheet read_sheet(Database& database, rooms::MatchId match) {
  v1::MatchSummary summary;
  summary.set_id(to_text(match));
  Rows row = database.query("SELECT rules, started_at, ended_at, abandoned FROM matches WHERE id = ?", match);
  wire::require(row.next() && wire::parse(row.bytes(0), *summary.mutable_rules()), "its rules cannot be read");
  summary.set_started_at(row.integer(1));
  summary.set_ended_at(row.integer(2));
  summary.set_abandoned(row.integer(3) != 0);

  Rows seats =
      database.query("SELECT name, player_id, left_early FROM match_seats WHERE match_id = ? ORDER BY seat", match);
  while (seats.next()) {
    *summary.add_players() =
        wire::encode(wire::Player{std::string(seats.bytes(0)), seats.is_null(1), seats.integer(2) != 0});
  }
  read_rounds(database, match, summary);
  return wire::decode(summary);
}

v1::HistoryPage history_page(Database& database, rooms::PlayerId player, std::uint64_t from) {
  v1::HistoryPage page;
  Rows rows = database.query(
      "SELECT match_id, seat, end_order FROM match_seats WHERE player_id = ? AND end_order <= ? ORDER BY end_order "
      "DESC",
      player, from == 0 ? INT64_MAX : static_cast<std::int64_t>(from));
  while (rows.next()) {
    if (page.matches_size() == kMatchesInPage) {
      page.set_next(rows.integer(2));
      break;
    }
    const rooms::MatchId match{rows.integer(0)};
    try {
      wire::ScoreSheet sheet = read_sheet(database, match);
      sheet.seat =
          wire::decode_seat(static_cast<std::uint32_t>(rows.integer(1)), static_cast<int>(sheet.players.size()));
      *page.add_matches() = wire::encode(sheet);
    } catch (const wire::Malformed& damage) {
      spdlog::error("match {} is damaged, and is left out of history: {}", to_text(match), damage.what());
    }
  }
  return page;
}

std::vector<rooms::MatchId> ended_matches(Database& database) {
  std::vector<rooms::MatchId> matches;
  Rows rows = database.query("SELECT id FROM matches WHERE end_order IS NOT NULL ORDER BY end_order");
  while (rows.next()) matches.push_back(rooms::MatchId{rows.integer(0)});
  return matches;
}

}  // namespace rummi::store
