#include "store/notice_tables.hpp"

#include <algorithm>

#include "store/listing_tables.hpp"

namespace rummi::store {
namespace {

using play::NoticeKind;

/// Their warnings were stored when they began, for the devices that had subscribed by then.
void warn_of_turns_under_way(Database& database, PlayerId player, std::int64_t time) {
  for (const auto& [room, clock, open_until, end_seen] : listings_for(database, player)) {
    const std::int64_t warn_at = clock.warn_at(room.turn_days);
    if (room.needs_player() && warn_at > time)
      add_notice(database, player, {NoticeKind::time_short, room.code, 0, count(room.progress.turn)}, warn_at);
  }
}

notices::ClubFacts club_facts(Database& database, PlayerId player, std::uint32_t club) {
  Rows row = database.query(
      "SELECT c.name, role, next_game, coming FROM member_devices d JOIN club_members m ON m.id = member_id JOIN clubs "
      "c ON c.id = d.club_id "
      "WHERE player_id = ? AND d.club_id = ? AND NOT dropped",
      player, club);
  if (!row.next()) return {};
  notices::ClubFacts facts{row.text(0), static_cast<play::ClubRole>(row.integer(1)), row.integer(2),
                           row.is_null(3) ? std::nullopt : std::optional(row.integer(3) != 0)};
  for (play::ClubRequests& requests : requests_for(database, player)) {
    if (requests.club == club) facts.askers = std::move(requests.names);
  }
  return facts;
}

notices::Pending pending_in(Database& database, const Rows& row, notices::Service service) {
  notices::Pending pending{.id = row.integer(1),
                           .player = PlayerId{row.integer(2)},
                           .device = DeviceId{row.integer(3)},
                           .service = service,
                           .notice = {static_cast<NoticeKind>(row.integer(5)), row.text(6),
                                      static_cast<std::uint32_t>(row.integer(7)), row.integer(8), row.text(9)},
                           .offered = row.integer(10) != 0,
                           .attempts = row.count(11)};
  // One that cannot be read has no endpoint, and so its notices are dropped.
  if (!protocol::parse(row.bytes(4), pending.subscription)) pending.subscription.Clear();
  pending.room = listing_of(database, pending.player, pending.notice.room);
  pending.club = club_facts(database, pending.player, pending.notice.club);
  pending.turns_due = turns_due(database, pending.player);
  return pending;
}

}  // namespace

void add_notice(Database& database, PlayerId player, const play::Notice& notice, std::int64_t send_at) {
  if (!database.integer("SELECT 1 FROM subscriptions WHERE player_id = ?", player)) return;
  database.run(
      "REPLACE INTO notices (device_id, service, kind, room, club_id, subject, send_at) SELECT device_id, service, ?1, "
      "?2, ?3, ?4, ?5 "
      "FROM subscriptions WHERE player_id = ?6 AND (muted >> ?1) & 1 = 0",
      notice.kind, notice.room, notice.club, notice.subject, send_at, player);
}

void add_notices(Database& database, const std::string& code, const std::vector<referee::DueNotice>& notices) {
  for (const referee::DueNotice& due : notices)
    add_notice(database, due.player, {due.kind, code, 0, count(due.turn)}, due.send_at);
}

void notify_club(Database& database, play::ClubRole role, const play::Notice& notice, std::int64_t send_at) {
  Rows rows = database.query(
      "SELECT player_id FROM club_members m JOIN member_devices ON member_id = m.id WHERE m.club_id = ? AND role >= ? "
      "AND NOT dropped",
      notice.club, role);
  while (rows.next()) add_notice(database, PlayerId{rows.integer(0)}, notice, send_at);
}

void notify_of_table(Database& database, const std::string& code, const referee::RoomRecord& table, std::int64_t time) {
  const auto club = static_cast<std::uint32_t>(table.club);
  if (table.invitations.empty()) notify_club(database, play::ClubRole::member, {NoticeKind::table, code, club}, time);
  for (const MemberId member : table.awaited()) {
    for (Rows rows = database.query("SELECT player_id FROM member_devices WHERE member_id = ? AND NOT dropped", member);
         rows.next();)
      add_notice(database, PlayerId{rows.integer(0)}, {NoticeKind::invited, code, club}, time);
  }
}

void save_subscription(Database& database, DeviceId device, notices::Service service, const v1::Subscribe& subscription,
                       std::int64_t time) {
  const auto player = database.integer(
      "INSERT INTO subscriptions SELECT d.id, player_id, ?2, ?3, ?4, ?5, 0 FROM devices d JOIN players p ON p.id = "
      "player_id WHERE d.id = ?1 AND NOT banned "
      "ON CONFLICT (device_id) DO UPDATE SET service = ?2, endpoint = ?3, muted = ?4, details = ?5 WHERE details <> ?5 "
      "RETURNING player_id",
      device, service, subscription.endpoint(), subscription.muted(), Blob{subscription.SerializeAsString()});
  if (!player) return;
  database.run("UPDATE notices SET service = ? WHERE device_id = ?", service, device);
  database.run("DELETE FROM notices WHERE device_id = ? AND (? >> kind) & 1", device, subscription.muted());
  warn_of_turns_under_way(database, PlayerId{*player}, time);
}

Result<bool, ErrorCode> add_test_notice(Database& database, DeviceId device, std::int64_t time) {
  constexpr int kSecondsBetween = 5;
  const auto last = database.integer("SELECT tested_at FROM subscriptions WHERE device_id = ?", device);
  if (!last) return ErrorCode::not_now;
  if (std::abs(time - *last) < kSecondsBetween) return false;
  database.run("UPDATE subscriptions SET tested_at = ? WHERE device_id = ?", time, device);
  database.run(
      "REPLACE INTO notices (device_id, service, kind, room, club_id, subject, send_at) SELECT device_id, service, ?, "
      "'', 0, 0, tested_at FROM subscriptions WHERE device_id = ?",
      NoticeKind::test, device);
  return true;
}

void remove_acknowledged(Database& database, PlayerId player, const play::Notice& notice) {
  database.run(
      "DELETE FROM notices WHERE device_id IN (SELECT device_id FROM subscriptions WHERE player_id = ?1) AND room = ?2 "
      "AND iif(?3 = 0, room <> '' AND kind <> ?6, kind = ?3 AND club_id = ?4 AND subject = ?5)",
      player, notice.room, notice.kind, notice.club, notice.subject, NoticeKind::time_short);
}

notices::DueNotices due_notices(Database& database, std::int64_t time, const notices::ByService& most) {
  notices::DueNotices found;
  for (std::size_t service = 0; service < most.size(); ++service) {
    Rows rows = database.query(
        "SELECT send_at, n.id, player_id, device_id, details, kind, room, club_id, subject, name, offered, attempts "
        "FROM notices n "
        "JOIN subscriptions USING (device_id) JOIN players p ON p.id = player_id WHERE n.service = ? ORDER BY send_at, "
        "n.id LIMIT ?",
        service, most.at(service));
    while (rows.next()) {
      if (rows.integer(0) > time) {
        found.next_at = std::min(rows.integer(0), found.next_at.value_or(rows.integer(0)));
        break;
      }
      found.due.push_back(pending_in(database, rows, static_cast<notices::Service>(service)));
    }
  }
  return found;
}

void save_outcome(Database& database, const notices::Outcome& outcome) {
  if (!outcome.dead_endpoint.empty())
    database.run("DELETE FROM subscriptions WHERE endpoint = ?", outcome.dead_endpoint);
  if (!outcome.again_at) return database.run("DELETE FROM notices WHERE id = ?", outcome.id);
  database.run("UPDATE notices SET send_at = ?, offered = ?, attempts = ? WHERE id = ?", outcome.again_at,
               outcome.offered, outcome.attempts, outcome.id);
}

}  // namespace rummi::store
