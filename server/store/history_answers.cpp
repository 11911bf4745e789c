#include "store/history_answers.hpp"

#include <spdlog/spdlog.h>
#include <map>

#include "protocol/journal.hpp"
#include "protocol/protocol.hpp"
#include "records/record.hpp"
#include "records/sheet_csv.hpp"
#include "store/journal_tables.hpp"
#include "store/match_tables.hpp"
#include "store/member_tables.hpp"
#include "store/room_tables.hpp"
#include "store/sheet_tables.hpp"
#include "store/standings_tables.hpp"

namespace rummi::store {
namespace {

constexpr std::size_t kMatchesInPage = 25;

struct OwnSeat {
  int seat = 0;
  bool stood_in = false;
};

/// A seat whose result is the player's comes before one that they only held.
std::optional<OwnSeat> own_seat(Database& database, PlayerId player, MatchId match) {
  // The pluses keep SQLite from going through all of the player's matches.
  Rows row = database.query(
      "SELECT seat, from_round > 0 FROM match_seats WHERE match_id = ?1 AND +player_id = ?2 "
      "UNION ALL SELECT seat, 0 FROM club_results r WHERE match_id = ?1 AND EXISTS (SELECT 1 FROM member_devices WHERE "
      "player_id = ?2 AND club_id = r.club_id AND NOT dropped AND +member_id = r.member_id) "
      "UNION ALL SELECT seat, 1 FROM match_holders WHERE match_id = ?1 AND +player_id = ?2 ORDER BY 2",
      match, player);
  return row.next() ? std::optional(OwnSeat{row.count(0), row.integer(1) != 0}) : std::nullopt;
}

void add_summary(Database& database, PlayerId player, MatchId match, const std::string& room,
                 std::vector<play::ScoreSheet>& summaries) {
  try {
    const auto own = own_seat(database, player, match);
    play::ScoreSheet sheet = read_sheet(database, match);
    sheet.seat = game::seat_at(own.value_or(OwnSeat{}).seat);
    sheet.stood_in = own && own->stood_in;
    sheet.room = room;
    sheet.watched = !own;
    if (sheet.sheet) add_rights(database, player, match, *sheet.sheet);
    protocol::check(sheet);
    summaries.push_back(std::move(sheet));
  } catch (const protocol::Malformed& damage) {
    spdlog::error("match {} is damaged, and is left out of history: {}", to_text(match), damage.what());
  }
}

void add_under_way(Database& database, PlayerId player, play::HistoryPage& page) {
  for (const std::string& code : unfinished_rooms(database, player)) {
    Rows row = database.query("SELECT state FROM rooms WHERE code = ? AND phase = 'match'", code);
    if (v1::StoredRoom room;
        page.under_way.size() < kMatchesInPage && row.next() && protocol::parse(row.bytes(0), room))
      add_summary(database, player, MatchId{room.match()}, code, page.under_way);
  }
}

/// By their places in the order of endings, the latest first.
using Listing = std::map<std::int64_t, MatchId, std::greater<>>;

/// Each row is a place in that order and a match, the latest first. One more than a page shows where the next begins.
void list_page_of(Rows rows, Listing& listing) {
  for (std::size_t taken = 0; taken <= kMatchesInPage && rows.next(); ++taken)
    listing[rows.integer(0)] = MatchId{rows.integer(1)};
}

void add_ended(Database& database, PlayerId player, const Listing& listing, play::HistoryPage& page) {
  for (std::size_t taken = 0; const auto& [order, match] : listing) {
    if (++taken > kMatchesInPage) {
      page.next = order;
      return;
    }
    add_summary(database, player, match, "", page.matches);
  }
}

std::int64_t latest_wanted(std::uint64_t from) { return from == 0 ? INT64_MAX : static_cast<std::int64_t>(from); }

play::HistoryPage history_page(Database& database, PlayerId player, std::uint64_t from) {
  play::HistoryPage page;
  if (from == 0) add_under_way(database, player, page);
  Listing listing;
  list_page_of(
      database.query(
          "SELECT end_order, match_id FROM match_seats WHERE player_id = ? AND end_order <= ? ORDER BY end_order DESC",
          player, latest_wanted(from)),
      listing);
  list_page_of(database.query("SELECT DISTINCT end_order, match_id FROM match_holders WHERE player_id = ? AND "
                              "end_order <= ? ORDER BY end_order DESC",
                              player, latest_wanted(from)),
               listing);
  for (const auto& [club, member] : members_held_by(database, player))
    list_page_of(database.query("SELECT end_order, match_id FROM club_results WHERE member_id = ? AND end_order <= ? "
                                "ORDER BY end_order DESC",
                                member, latest_wanted(from)),
                 listing);
  add_ended(database, player, listing, page);
  return page;
}

bool may_see(Database& database, PlayerId player, MatchId match) {
  const auto club = database.integer("SELECT club_id FROM club_matches WHERE match_id = ?", match);
  return own_seat(database, player, match) ||
         (club && role_in(database, static_cast<ClubId>(*club), player) >= play::ClubRole::member);
}

void fetch_round(Database& database, PlayerId player, const v1::FetchRound& wanted, v1::Reply& reply) {
  const MatchId match = read_match_id(wanted.match());
  // A round has its scores from the moment that it ends.
  const bool theirs = may_see(database, player, match) &&
                      !database.integer("SELECT 1 FROM sheets WHERE match_id = ?", match) &&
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
      file += exported(database, match, wanted.csv() ? std::optional(separator) : std::nullopt);
    } catch (const protocol::Malformed&) {
      return ErrorCode::room_damaged;
    }
  }
  return file;
}

}  // namespace

std::string exported(Database& database, MatchId match, std::optional<char> separator) {
  const play::ScoreSheet sheet = read_sheet(database, match);
  if (separator) return records::csv_rows(sheet, *separator);
  return records::record_json(protocol::verified({sheet, protocol::rounds_in(read_journal(database, match))})) + '\n';
}

play::HistoryPage club_history_page(Database& database, ClubId club, PlayerId player, std::uint64_t from) {
  play::HistoryPage page;
  Listing listing;
  list_page_of(
      database.query(
          "SELECT end_order, match_id FROM club_matches WHERE club_id = ? AND end_order <= ? ORDER BY end_order DESC",
          club, latest_wanted(from)),
      listing);
  add_ended(database, player, listing, page);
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
