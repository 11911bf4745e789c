#include "store/room_tables.hpp"

#include <spdlog/spdlog.h>

#include "protocol/protocol.hpp"
#include "store/chat_tables.hpp"
#include "store/club_tables.hpp"
#include "store/journal_tables.hpp"
#include "store/member_tables.hpp"
#include "store/notice_tables.hpp"

namespace rummi::store {
namespace {

std::string_view stored_phase(play::Phase phase) {
  if (phase == play::Phase::lobby) return "lobby";
  return phase == play::Phase::finished ? "finished" : "match";
}

}  // namespace

referee::RoomRecord read_record(Database& database, const std::string& code, std::string_view bytes) {
  v1::StoredRoom stored;
  protocol::require(protocol::parse(bytes, stored), "its state cannot be read");
  referee::RoomRecord record = protocol::decode(stored);
  // Version 0.2.0 kept no members in the record, and a merge reaches this table before it reaches the room.
  for (referee::Chair& chair : record.members) {
    if (record.club != ClubId::none)
      chair.member = MemberId{
          database.integer("SELECT member_id FROM room_seats WHERE code = ? AND player_id = ?", code, chair.holder)
              .value_or(0)};
  }
  return record;
}

referee::SavedProgress read_progress(std::string_view bytes) {
  v1::StoredProgress stored;
  protocol::require(protocol::parse(bytes, stored), "its progress cannot be read");
  return protocol::decode(stored);
}

std::vector<std::string> unfinished_rooms(Database& database, PlayerId player) {
  std::vector<std::string> codes;
  Rows rows = database.query(
      "SELECT code, updated_at FROM room_seats JOIN rooms USING (code) WHERE player_id = ?1 AND NOT gone AND phase <> "
      "'finished' "
      "UNION SELECT code, updated_at FROM member_devices d JOIN room_seats s ON s.member_id = d.member_id JOIN rooms r "
      "USING (code) "
      "WHERE d.player_id = ?1 AND NOT dropped AND NOT gone AND phase <> 'finished' AND r.club_id IS NOT NULL "
      "ORDER BY updated_at DESC LIMIT 1000",
      player);
  while (rows.next()) codes.emplace_back(rows.bytes(0));
  return codes;
}

std::vector<std::string> rooms_naming(Database& database, PlayerId player) {
  std::vector<std::string> codes;
  Rows rows = database.query(
      "SELECT code FROM room_seats WHERE player_id = ?1 UNION SELECT code FROM member_devices d JOIN room_seats s ON "
      "s.member_id = d.member_id WHERE d.player_id = ?1 AND NOT dropped "
      "UNION SELECT code FROM chat_lines WHERE player_id = ?1 "
      "UNION SELECT code FROM member_devices d JOIN rooms r USING (club_id) JOIN chat_lines c USING (code) "
      "JOIN member_devices o ON o.member_id = d.member_id AND o.player_id = c.player_id WHERE d.player_id = ?1 AND NOT "
      "d.dropped",
      player);
  while (rows.next()) codes.emplace_back(rows.bytes(0));
  return codes;
}

std::vector<RoomRow> list_rooms(Database& database, const std::function<bool(const RoomRow&)>& wanted,
                                std::size_t most) {
  std::vector<RoomRow> found;
  Rows rows = database.query("SELECT code, phase, updated_at, state FROM rooms ORDER BY updated_at DESC");
  while (found.size() < most && rows.next()) {
    RoomRow room{rows.text(0), rows.text(1), rows.integer(2)};
    try {
      room.members = read_record(database, room.code, rows.bytes(3)).members;
    } catch (const protocol::Malformed&) {
      room.phase = "damaged";
    }
    if (!wanted || wanted(room)) found.push_back(std::move(room));
  }
  return found;
}

Result<std::string, ErrorCode> add_room(Database& database, const rooms::NewRoom& room) {
  if (Rows made = database.query("SELECT code FROM rooms WHERE made_by = ?", room.command); made.next()) {
    return made.text(0);
  }
  database.run("DELETE FROM rooms WHERE phase <> 'match' AND updated_at < ?1 AND (NOT over_days OR updated_at < ?2)",
               room.time - (7 * referee::kDaySeconds), room.time - (30 * referee::kDaySeconds));
  if (room.most_for_host && std::ssize(unfinished_rooms(database, room.record.host)) >= *room.most_for_host) {
    return ErrorCode::too_many_rooms;
  }
  if (database.integer("SELECT count(*) FROM rooms") >= room.most_in_all) return ErrorCode::server_full;
  auto record = room.record.club == ClubId::none ? room.record : as_club_table(database, room);
  if (!record) return record.error();
  if (!room.offers_days && record->rules.over_days()) record->rules = {game::at_pace(record->rules, false)};
  for (const std::string& code : room.codes) {
    if (database.integer("SELECT 1 FROM rooms WHERE code = ?", code)) continue;
    save_room(database, code, *record, play::Phase::lobby, room.time);
    database.run("UPDATE rooms SET made_by = ? WHERE code = ?", room.command, code);
    if (record->club != ClubId::none) notify_of_table(database, code, *record, room.time);
    return code;
  }
  return ErrorCode::server_full;
}

Result<referee::SavedRoom, ErrorCode> find_room(Database& database, const std::string& code) {
  Rows row = database.query("SELECT state, phase, progress FROM rooms WHERE code = ?", code);
  if (!row.next()) return ErrorCode::no_such_room;
  try {
    referee::SavedRoom saved{
        read_record(database, code, row.bytes(0)), {}, row.bytes(1) == stored_phase(play::Phase::finished)};
    saved.progress = read_progress(row.bytes(2));
    saved.chat = read_chat(database, code);
    saved.journal = read_journal(database, saved.record.match);
    if (saved.record.club != ClubId::none)
      saved.roll = std::make_shared<const referee::ClubRoll>(roll_of(database, saved.record.club));
    for (const referee::JournalEntry& entry : saved.journal) protocol::check(entry.event, saved.record.seats());
    return saved;
  } catch (const protocol::Malformed& damage) {
    spdlog::error("room {} is damaged, and is left as it is: {}", code, damage.what());
    return ErrorCode::room_damaged;
  }
}

std::vector<MatchId> remove_room(Database& database, const std::string& code) {
  std::vector<MatchId> matches;
  for (Rows rows = database.query("SELECT DISTINCT match_id FROM room_seats JOIN match_seats USING (player_id) WHERE "
                                  "code = ? AND end_order IS NULL",
                                  code);
       rows.next();)
    matches.push_back(MatchId{rows.integer(0)});
  database.run("DELETE FROM rooms WHERE code = ?", code);
  v1::StoredRoom other;
  for (Rows rows = database.query("SELECT state FROM rooms WHERE phase = 'match'"); rows.next();) {
    if (protocol::parse(rows.bytes(0), other)) std::erase(matches, MatchId{other.match()});
  }
  return matches;
}

void save_room(Database& database, const std::string& code, const referee::RoomRecord& record, play::Phase phase,
               std::int64_t time) {
  if (record.people().empty()) {
    database.run("DELETE FROM rooms WHERE code = ?", code);
    return;
  }
  database.run(
      "INSERT INTO rooms (code, state, phase, updated_at, club_id, over_days) "
      "VALUES (?1, ?2, ?3, ?4, (SELECT id FROM clubs WHERE id = ?5), ?6) "
      "ON CONFLICT (code) DO UPDATE SET state = ?2, phase = ?3, updated_at = ?4, club_id = excluded.club_id, over_days "
      "= ?6",
      code, Blob{protocol::encode(record).SerializeAsString()}, stored_phase(phase), time, record.club,
      record.rules.over_days());
  database.run("DELETE FROM room_seats WHERE code = ?", code);
  for (const referee::Chair& chair : record.members) {
    if (chair.is_computer()) continue;
    database.run("INSERT INTO room_seats VALUES (?, ?, ?, nullif(?, 0))", code, chair.holder, !chair.is_held(),
                 chair.member);
    database.run("UPDATE players SET has_sat = 1 WHERE id = ? AND NOT has_sat", chair.holder);
  }
  for (const referee::Chair& chair : record.members) {
    for (const referee::FormerHolder& each : chair.former) {
      if (!each.shown.computer)
        database.run("INSERT OR IGNORE INTO room_seats VALUES (?, ?, 1, nullif(?, 0))", code, each.player, each.member);
    }
  }
}

void save_progress(Database& database, const std::string& code, const referee::SavedProgress& progress,
                   std::optional<std::int64_t> wake_at, std::int64_t time) {
  database.run("UPDATE rooms SET progress = ?, wake_at = ?, updated_at = ? WHERE code = ?",
               Blob{protocol::encode(progress).SerializeAsString()}, wake_at, time, code);
}

std::vector<rooms::Sleeper> sleepers_after(Database& database, const rooms::Sleeper& after, int most) {
  std::vector<rooms::Sleeper> sleepers;
  Rows rows = database.query(
      "SELECT wake_at, code FROM rooms WHERE wake_at IS NOT NULL AND (wake_at, code) > (?, ?) ORDER BY wake_at, code "
      "LIMIT ?",
      after.wake_at, after.code, most);
  while (rows.next()) sleepers.push_back({rows.integer(0), rows.text(1)});
  return sleepers;
}

}  // namespace rummi::store
