#include "store/listing_tables.hpp"

#include "clubs/store.hpp"
#include "protocol/checks.hpp"
#include "store/room_tables.hpp"

namespace rummi::store {
namespace {

std::optional<game::Seat> seat_in(const referee::RoomRecord& record, PlayerId player, MemberId member) {
  const auto members = std::ranges::find_if(record.members, [&](const referee::Chair& chair) {
    return member != MemberId::none && chair.member == member && chair.is_held();
  });
  return record.seat_of(members == record.members.end() ? player : members->holder);
}

/// With nobody there.
play::Presence presence_in(Database& database, const referee::RoomRecord& record, const play::Progress& progress) {
  play::Presence presence{.host = record.host_among(record.people() - progress.idle),
                          .ready = record.rematch,
                          .idle = progress.idle,
                          .paused_by = record.paused_by.value_or(game::Seat{})};
  if (record.match != MatchId::none && !record.rules.over_days()) presence.pause = play::Pause::waiting;
  if (record.paused_by) presence.pause = play::Pause::by_player;
  for (const MemberId member : record.awaited()) {
    if (Rows row = database.query("SELECT name FROM club_members WHERE id = ?", member); row.next())
      presence.invited.push_back(row.text(0));
  }
  return presence;
}

/// For a match that nobody has opened since version 0.2.0.
int round_by_scores(Database& database, const referee::RoomRecord& record) {
  const auto ended = database.integer("SELECT max(round) FROM round_scores WHERE match_id = ?", record.match);
  return std::min(1 + static_cast<int>(ended.value_or(0)), record.rules.rounds);
}

std::vector<rooms::Listing> own_listings(Database& database, PlayerId player) {
  std::vector<rooms::Listing> listings;
  Rows rows = database.query(
      "SELECT code FROM rooms WHERE (phase <> 'finished' OR over_days) AND code IN ("
      "SELECT code FROM room_seats WHERE player_id = ?1 AND NOT gone UNION ALL "
      "SELECT code FROM member_devices d JOIN room_seats s USING (member_id) WHERE d.player_id = ?1 AND NOT dropped "
      "AND NOT gone) "
      "ORDER BY phase = 'finished', updated_at DESC LIMIT 200",
      player);
  while (rows.next()) {
    auto listing = listing_of(database, player, rows.text(0));
    if (!listing || !listing->room.seat) continue;
    if (!listing->room.progress.finished || !listing->end_seen || !listing->room.presence.ready.empty())
      listings.push_back(*std::move(listing));
  }
  return listings;
}

int unread_lines(Database& database, const std::string& code, int read, PlayerId player) {
  return static_cast<int>(
      database
          .integer("SELECT count(*) FROM chat_lines WHERE code = ? AND number > ? AND player_id <> ?", code, read,
                   player)
          .value_or(0));
}

}  // namespace

std::optional<rooms::Listing> listing_of(Database& database, PlayerId player, const std::string& code) {
  Rows row = database.query(
      "SELECT state, progress, phase = 'finished', updated_at, name, (SELECT member_id FROM member_devices d WHERE "
      "d.club_id = r.club_id AND player_id = ? AND NOT dropped) FROM rooms r LEFT JOIN clubs c ON c.id = club_id WHERE "
      "code = ?",
      player, code);
  if (!row.next()) return std::nullopt;
  try {
    const referee::RoomRecord record = read_record(database, code, row.bytes(0));
    const referee::SavedProgress progress = read_progress(row.bytes(1));
    const MemberId member{row.integer(5)};
    rooms::Listing listing{{.code = code,
                            .players = record.players(),
                            .seat = seat_in(record, player, member),
                            .progress = progress.shown,
                            .presence = presence_in(database, record, progress.shown),
                            .rounds = record.rules.rounds,
                            .turn_days = record.rules.turn_days,
                            .club_name = row.text(4),
                            .invited = record.awaits(member)},
                           progress.clock};
    play::ListedRoom& room = listing.room;
    if (record.match != MatchId::none && room.in_lobby())
      room.progress = {.round = round_by_scores(database, record), .finished = row.integer(2) != 0};
    if (room.seat) {
      room.unread = unread_lines(database, code, record[*room.seat].line_read, player);
      listing.end_seen = record[*room.seat].history.rounds_seen >= record.rules.rounds;
    } else if (room.in_lobby() && record.invitations.empty() && record.has_free_seat()) {
      listing.open_until = row.integer(3) + clubs::seconds_open(record);
    }
    protocol::check(room);
    return listing;
  } catch (const protocol::Malformed&) {
    // The player is told when they try to go there.
    return std::nullopt;
  }
}

std::vector<rooms::Listing> listings_for(Database& database, PlayerId player) {
  std::vector<rooms::Listing> listings = own_listings(database, player);
  Rows lobbies = database.query(
      "SELECT code FROM member_devices d JOIN club_members m ON m.id = member_id JOIN rooms r ON r.club_id = d.club_id "
      "WHERE player_id = ? AND NOT dropped AND role >= ? AND phase = 'lobby' ORDER BY over_days DESC, updated_at DESC "
      "LIMIT 100",
      player, play::ClubRole::member);
  while (lobbies.next()) {
    auto listing = listing_of(database, player, lobbies.text(0));
    if (listing && !listing->room.seat && (listing->room.invited || listing->open_until != 0))
      listings.push_back(*std::move(listing));
  }
  return listings;
}

int turns_due(Database& database, PlayerId player) {
  return static_cast<int>(std::ranges::count_if(own_listings(database, player),
                                                [](const rooms::Listing& each) { return each.room.needs_player(); }));
}

std::vector<play::ClubRequests> requests_for(Database& database, PlayerId player) {
  std::vector<play::ClubRequests> requests;
  Rows rows = database.query(
      "SELECT c.id, c.name, a.name FROM member_devices d JOIN club_members k ON k.id = member_id JOIN clubs c ON c.id "
      "= d.club_id "
      "JOIN club_members a ON a.club_id = c.id WHERE player_id = ? AND NOT dropped AND k.role = ? AND (a.role = ? OR "
      "a.claims <> 0) ORDER BY c.id, a.id",
      player, play::ClubRole::keeper, play::ClubRole::applicant);
  while (rows.next()) {
    const auto club = static_cast<std::uint32_t>(rows.integer(0));
    if (requests.empty() || requests.back().club != club) requests.push_back({club, rows.text(1)});
    requests.back().names.push_back(rows.text(2));
  }
  return requests;
}

}  // namespace rummi::store
