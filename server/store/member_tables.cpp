#include "store/member_tables.hpp"

#include <algorithm>

#include "clubs/news.hpp"
#include "store/news_tables.hpp"
#include "store/notice_tables.hpp"
#include "store/result_tables.hpp"

namespace rummi::store {
namespace {

std::vector<clubs::MemberDevice> devices_of(Database& database, MemberId member) {
  std::vector<clubs::MemberDevice> devices;
  // With max(), SQLite takes the bare column `kind` from that same row.
  Rows rows = database.query(
      "SELECT d.id, d.player_id, since, let_in_by, let_in_name, dropped, kind, max(last_used_at), banned FROM "
      "member_devices d JOIN players p ON p.id = d.player_id "
      "LEFT JOIN devices USING (player_id) WHERE member_id = ? GROUP BY d.id ORDER BY d.id",
      member);
  while (rows.next()) {
    devices.push_back({rows.integer(0), PlayerId{rows.integer(1)}, rows.integer(2), MemberId{rows.integer(3)},
                       rows.text(4), rows.integer(5) != 0, static_cast<play::DeviceKind>(rows.integer(6)),
                       rows.integer(7), rows.integer(8) != 0});
  }
  return devices;
}

void save_member(Database& database, ClubId club, const clubs::Member& member) {
  const auto id = database.integer(
      "INSERT INTO club_members VALUES (nullif(?1, 0), ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10) ON CONFLICT (id) DO UPDATE "
      "SET "
      "role = ?3, removed = ?4, name = ?5, picture = ?6, colour = ?7, coming = ?8, claims = ?9, joined_at = ?10 "
      "RETURNING id",
      member.id, club, member.role, member.removed, member.name, member.look.picture, member.look.colour, member.coming,
      member.same_as, member.joined_at);
  for (const clubs::MemberDevice& device : member.devices)
    database.run("INSERT INTO member_devices VALUES (nullif(?, 0), ?, ?, ?, ?, ?, ?, ?)", device.id, id, club,
                 device.player, device.since, device.let_in_by, device.let_in_name, device.dropped);
}

void save_roster(Database& database, ClubId club, const clubs::Roster& before, const clubs::Roster& after) {
  const auto is_in = [](const clubs::Roster& roster, const clubs::Member& member) {
    const clubs::Member* same = clubs::member_with(roster, member.id);
    return same != nullptr && *same == member;
  };
  // All go first, since a device may be moving from one member to another.
  for (const clubs::Member& member : before) {
    if (!is_in(after, member)) database.run("DELETE FROM member_devices WHERE member_id = ?", member.id);
    if (clubs::member_with(after, member.id) == nullptr)
      database.run("DELETE FROM club_members WHERE id = ?", member.id);
  }
  for (const clubs::Member& member : after) {
    if (!is_in(before, member)) save_member(database, club, member);
  }
}

}  // namespace

play::ClubRole role_in(Database& database, ClubId club, PlayerId player) {
  const auto role = database.integer(
      "SELECT role FROM member_devices d JOIN club_members m ON m.id = member_id WHERE player_id = ? AND d.club_id = ? "
      "AND NOT dropped",
      player, club);
  return static_cast<play::ClubRole>(role.value_or(0));
}

std::vector<play::ClubName> clubs_of(Database& database, PlayerId player) {
  std::vector<play::ClubName> clubs;
  Rows rows = database.query(
      "SELECT c.id, c.name, role FROM member_devices d JOIN club_members m ON m.id = member_id JOIN clubs c ON c.id = "
      "d.club_id "
      "WHERE player_id = ? AND NOT dropped AND role > 0 ORDER BY d.club_id",
      player);
  while (rows.next())
    clubs.push_back(
        {static_cast<std::uint32_t>(rows.integer(0)), rows.text(1), static_cast<play::ClubRole>(rows.integer(2))});
  return clubs;
}

std::vector<std::pair<ClubId, MemberId>> members_held_by(Database& database, PlayerId player) {
  std::vector<std::pair<ClubId, MemberId>> held;
  Rows rows =
      database.query("SELECT club_id, member_id FROM member_devices WHERE player_id = ? AND NOT dropped", player);
  while (rows.next()) held.emplace_back(static_cast<ClubId>(rows.integer(0)), MemberId{rows.integer(1)});
  return held;
}

clubs::Roster roster_of(Database& database, ClubId club) {
  clubs::Roster roster;
  Rows rows = database.query(
      "SELECT id, role, removed, name, picture, colour, coming, claims, joined_at, "
      "EXISTS (SELECT 1 FROM club_results WHERE member_id = m.id) OR "
      "EXISTS (SELECT 1 FROM league_tallies WHERE club_id = ?1 AND carried = 0 AND period = 0 AND member_id = m.id) "
      "FROM club_members m WHERE club_id = ?1 ORDER BY id",
      club);
  while (rows.next()) {
    roster.push_back({MemberId{rows.integer(0)},
                      static_cast<play::ClubRole>(rows.integer(1)),
                      rows.integer(2) != 0,
                      rows.text(3),
                      {rows.count(4), rows.count(5)},
                      rows.is_null(6) ? std::nullopt : std::optional(rows.integer(6) != 0),
                      MemberId{rows.integer(7)},
                      rows.integer(8),
                      rows.integer(9) != 0,
                      devices_of(database, MemberId{rows.integer(0)})});
  }
  return roster;
}

referee::ClubRoll roll_of(Database& database, ClubId club) {
  return clubs::roll_of(roster_of(database, club),
                        database.integer("SELECT revision FROM clubs WHERE id = ?", club).value_or(0));
}

Error change_roster(Database& database, ClubId club, PlayerId doer, const RosterChange& decide) {
  const clubs::Roster before = roster_of(database, club);
  const auto after = decide(before);
  if (!after) return after.error();
  if (*after == before) return {};

  const bool closes = std::ranges::none_of(*after, &clubs::Member::is_active);
  if (!closes) save_roster(database, club, before, *after);
  for (const clubs::News& news :
       clubs::news_between(before, closes ? clubs::Roster() : roster_of(database, club), doer))
    add_news(database, club, news, clubs::member_held_by(before, doer));
  if (closes) {
    database.run("DELETE FROM club_news WHERE club_id = ? AND kind = ?", club, play::NewsKind::invited);
    database.run("DELETE FROM clubs WHERE id = ?", club);
  } else {
    // It is due at once, whatever the time is.
    if (clubs::has_new_request(before, *after))
      notify_club(database, play::ClubRole::keeper,
                  {.kind = play::NoticeKind::let_in, .club = static_cast<std::uint32_t>(club)}, 0);
    give_invited_results(database, club);
    forget_stale_news(database, club, doer);
    raise_revision(database, club);
  }
  return {};
}

Error apply_to_club(Database& database, ClubId club, clubs::Application application, const ClubLimits& limits,
                    PlayerId doer) {
  if (Rows own = database.query("SELECT name, picture, colour FROM players WHERE id = ?", application.player);
      own.next()) {
    application.name = own.text(0);
    application.look = {own.count(1), own.count(2)};
  }
  application.other_clubs = static_cast<int>(clubs_of(database, application.player).size());
  return change_roster(database, club, doer, [&](clubs::Roster roster) {
    return clubs::after_application(std::move(roster), application, limits);
  });
}

Error act_on_member(Database& database, ClubId club, const clubs::MemberOrder& order, const ClubLimits& limits) {
  const Error refusal = change_roster(database, club, order.by, [&](clubs::Roster roster) {
    return clubs::after_order(std::move(roster), order, limits);
  });
  if (refusal || order.act != play::MemberAct::merge) return refusal;
  merge_results(database, club, order.member, order.same_as);
  database.run("UPDATE room_seats SET member_id = ?2 WHERE member_id = ?1", order.member, order.same_as);
  database.run("UPDATE match_holders SET member_id = ?2 WHERE member_id = ?1", order.member, order.same_as);
  database.run("UPDATE clubs SET called_off_by = ?2 WHERE id = ?3 AND called_off_by = ?1", order.member, order.same_as,
               club);
  database.run("UPDATE sheets SET by_member = ?2 WHERE club_id = ?3 AND by_member = ?1", order.member, order.same_as,
               club);
  database.run("UPDATE club_news SET by_member = ?2 WHERE by_member = ?1", order.member, order.same_as);
  return {};
}

bool make_keeper(Database& database, ClubId club, PlayerId player) {
  if (role_in(database, club, player) == play::ClubRole::none) return false;
  // A wish to be merged stays, so that a keeper on a new phone can then grant their own.
  return !change_roster(database, club, {}, [&](clubs::Roster roster) {
    clubs::Member& member = roster[clubs::member_held_by(roster, player) - roster.data()];
    member.role = play::ClubRole::keeper;
    member.removed = false;
    return roster;
  });
}

void follow_profile(Database& database, PlayerId player, const play::Profile& before, const play::Profile& after) {
  if (before.name == after.name && before.look == after.look) return;
  for (const auto& [club, member] : members_held_by(database, player)) {
    database.run(
        "UPDATE club_members SET name = iif(?2, ?3, name), picture = iif(?4, ?5, picture), colour = iif(?4, ?6, "
        "colour) WHERE id = ?1 AND role > 0",
        member, before.name != after.name, after.name, before.look != after.look, after.look.picture,
        after.look.colour);
    raise_revision(database, club);
  }
}

void ban_from_clubs(Database& database, PlayerId player) {
  for (const auto& [club, member] : members_held_by(database, player))
    change_roster(database, club, {},
                  [&](clubs::Roster roster) { return clubs::after_ban(std::move(roster), player); });
}

void erase_from_clubs(Database& database, PlayerId player) {
  for (const auto& [club, member] : members_held_by(database, player)) {
    database.run(
        "UPDATE match_seats SET name = '', picture = 0, colour = 0 WHERE (match_id, seat) IN (SELECT match_id, seat "
        "FROM club_results WHERE member_id = ?)",
        member);
    // And seats with no result of theirs: one taken over from the computer, or their second in one match.
    database.run(
        "UPDATE match_seats SET name = '', picture = 0, colour = 0 WHERE player_id IN (SELECT player_id FROM "
        "member_devices WHERE member_id = ?1 AND NOT dropped) "
        "AND EXISTS (SELECT 1 FROM club_results r WHERE r.match_id = match_seats.match_id AND club_id = ?2 AND "
        "(from_round > 0 OR +r.member_id = ?1))",
        member, club);
    database.run("UPDATE match_holders SET name = '' WHERE member_id = ?", member);
    database.run("UPDATE sheets SET by_name = '' WHERE club_id = ? AND by_member = ?", club, member);
    change_roster(database, club, player,
                  [&](clubs::Roster roster) { return clubs::after_erasure(std::move(roster), player); });
    database.run("UPDATE club_news SET by_name = '' WHERE by_member = ?", member);
  }
  database.run(
      "UPDATE clubs SET revision = revision + 1 WHERE id IN (SELECT club_id FROM match_seats JOIN club_results USING "
      "(match_id, seat) WHERE player_id = ?)",
      player);
  database.run("DELETE FROM club_news WHERE player_id = ?", player);
  database.run("DELETE FROM solved_puzzles WHERE player_id = ?", player);
  database.run("UPDATE sheets SET by_name = '' WHERE by_player = ?", player);
}

}  // namespace rummi::store
