#include "store/history_answers.hpp"

#include <spdlog/spdlog.h>

#include "protocol/journal.hpp"
#include "protocol/protocol.hpp"
#include "records/record.hpp"
#include "records/sheet_csv.hpp"
#include "store/journal_tables.hpp"
#include "store/match_tables.hpp"
#include "store/standings_tables.hpp"

namespace rummi::store {
namespace {

constexpr int kMatchesInPage = 25;

void add_summary(Database& database, MatchId match, std::optional<std::int64_t> seat, const std::string& room,
                 std::vector<play::ScoreSheet>& summaries) {
  try {
    play::ScoreSheet sheet = read_sheet(database, match);
    sheet.seat = game::seat_at(seat.value_or(0));
    sheet.room = room;
    sheet.watched = !seat;
    protocol::check(sheet);
    summaries.push_back(std::move(sheet));
  } catch (const protocol::Malformed& damage) {
    spdlog::error("match {} is damaged, and is left out of history: {}", to_text(match), damage.what());
  }
}

void add_under_way(Database& database, PlayerId player, play::HistoryPage& page) {
  Rows rooms = database.query(
      "SELECT code, state FROM room_seats JOIN rooms USING (code) WHERE player_id = ? AND NOT gone AND phase = 'match' "
      "ORDER BY updated_at DESC LIMIT ?",
      player, kMatchesInPage);
  for (v1::StoredRoom room; rooms.next();) {
    if (!protocol::parse(rooms.bytes(1), room)) continue;
    const MatchId match{room.match()};
    const auto seat =
        database.integer("SELECT seat FROM match_seats WHERE match_id = ? AND player_id = ?", match, player);
    if (seat) add_summary(database, match, seat, rooms.text(0), page.under_way);
  }
}

/// Each row is a match, the player's seat in it or NULL, and its place in the order of endings.
void add_ended(Database& database, Rows rows, play::HistoryPage& page) {
  while (rows.next()) {
    if (page.matches.size() == kMatchesInPage) {
      page.next = rows.integer(2);
      return;
    }
    add_summary(database, MatchId{rows.integer(0)}, rows.is_null(1) ? std::nullopt : std::optional(rows.integer(1)), "",
                page.matches);
  }
}

std::int64_t latest_wanted(std::uint64_t from) { return from == 0 ? INT64_MAX : static_cast<std::int64_t>(from); }

play::HistoryPage history_page(Database& database, PlayerId player, std::uint64_t from) {
  play::HistoryPage page;
  if (from == 0) add_under_way(database, player, page);
  add_ended(database,
            database.query("SELECT match_id, seat, end_order FROM match_seats WHERE player_id = ? AND end_order <= ? "
                           "ORDER BY end_order DESC",
                           player, latest_wanted(from)),
            page);
  return page;
}

bool may_see(Database& database, PlayerId player, MatchId match) {
  return database.integer("SELECT 1 FROM match_seats WHERE match_id = ? AND player_id = ?", match, player) ||
         database.integer(
             "SELECT 1 FROM club_matches JOIN club_members USING (club_id) WHERE match_id = ? AND player_id = ? AND "
             "role >= ?",
             match, player, play::ClubRole::member);
}

void fetch_round(Database& database, PlayerId player, const v1::FetchRound& wanted, v1::Reply& reply) {
  const MatchId match = read_match_id(wanted.match());
  // A round has its scores from the moment that it ends.
  const bool theirs = may_see(database, player, match) &&
                      database.integer("SELECT 1 FROM round_scores WHERE match_id = ? AND round = ?", match,
                                       std::int64_t{wanted.round()});
  *reply.mutable_error() = protocol::encode(Error(ErrorCode::no_such_round));
  try {
    if (!theirs) return;
    const std::vector<play::PastRound> rounds = protocol::rounds_in(read_journal(database, match));
    protocol::require(wanted.round() <= rounds.size(), "its journal lacks a round");
    *reply.mutable_round() = protocol::encode(rounds[wanted.round() - 1]);
  } catch (const protocol::Malformed& damage) {
    spdlog::error("match {} is damaged: {}", to_text(match), damage.what());
    *reply.mutable_error() = protocol::encode(Error(ErrorCode::room_damaged));
  }
}

Result<std::string, ErrorCode> export_matches(Database& database, PlayerId player, const v1::ExportMatches& wanted) {
  constexpr int kMostSheets = 100;
  if (wanted.matches_size() > (wanted.csv() ? kMostSheets : 1)) return ErrorCode::message_too_large;
  const char separator = wanted.semicolons() ? ';' : ',';
  std::string file = wanted.csv() && !wanted.continued() ? records::csv_header(separator) : "";
  for (const std::string& id : wanted.matches()) {
    const MatchId match = read_match_id(id);
    if (!may_see(database, player, match) || !database.integer("SELECT end_order FROM matches WHERE id = ?", match))
      return ErrorCode::no_such_round;
    try {
      const play::ScoreSheet sheet = read_sheet(database, match);
      file +=
          wanted.csv()
              ? records::csv_rows(sheet, separator)
              : records::record_json(protocol::verified({sheet, protocol::rounds_in(read_journal(database, match))})) +
                    '\n';
    } catch (const protocol::Malformed&) {
      return ErrorCode::room_damaged;
    }
  }
  return file;
}

}  // namespace

play::HistoryPage club_history_page(Database& database, ClubId club, PlayerId player, std::uint64_t from) {
  play::HistoryPage page;
  // The plus keeps SQLite from going through all of the player's matches for each of these.
  add_ended(database,
            database.query(
                "SELECT match_id, (SELECT seat FROM match_seats s WHERE s.match_id = c.match_id AND +player_id = ?), "
                "end_order FROM club_matches c WHERE club_id = ? AND end_order <= ? ORDER BY end_order DESC",
                player, club, latest_wanted(from)),
            page);
  return page;
}

v1::Reply answer_history(Database& database, PlayerId player, const v1::Command& question) {
  v1::Reply reply;
  if (question.has_fetch_round()) {
    fetch_round(database, player, question.fetch_round(), reply);
  } else if (question.has_export_matches()) {
    const auto file = export_matches(database, player, question.export_matches());
    if (file) reply.set_file(*file);
    if (!file) *reply.mutable_error() = protocol::encode(Error(file.error()));
  } else if (question.has_ask_standings()) {
    *reply.mutable_standings() = protocol::encode(standings_of(database, player));
  } else {
    *reply.mutable_history() = protocol::encode(history_page(database, player, question.list_history().from()));
  }
  return reply;
}

}  // namespace rummi::store
