#include "store/member_tables.hpp"

#include <algorithm>
#include <map>

#include "store/league_tables.hpp"

namespace rummi::store {
namespace {

void save_roster(Database& database, ClubId club, const clubs::Roster& before, const clubs::Roster& after) {
  if (std::ranges::none_of(after, &clubs::Member::is_admitted))
    return database.run("DELETE FROM clubs WHERE id = ?", club);
  for (const clubs::Member& member : before) {
    if (std::ranges::count(after, member.id, &clubs::Member::id) == 0)
      database.run("DELETE FROM club_members WHERE id = ?", member.id);
  }
  for (const clubs::Member& member : after) {
    if (std::ranges::count(before, member) > 0) continue;
    database.run(
        "INSERT INTO club_members (id, club_id, player_id, role, last_name, coming, claims, joined_at) "
        "VALUES (nullif(?1, 0), ?2, ?3, ?4, ?5, ?6, ?7, ?8) ON CONFLICT (id) DO UPDATE SET "
        "player_id = ?3, role = ?4, last_name = ?5, coming = ?6, claims = ?7, joined_at = ?8",
        member.id, club, member.player, member.role, member.last_name, member.coming, member.same_as, member.joined_at);
  }
}

/// The player who asks takes the place of the member's own, and of all whose place that one had taken.
void save_merge(Database& database, ClubId club, const clubs::Member& asker) {
  merge_results(database, club, asker.id, asker.same_as);
  database.run(
      "WITH holder AS (SELECT player_id AS id FROM club_members WHERE id = ?3) "
      "INSERT OR IGNORE INTO club_heirs SELECT ?1, ?2, id FROM holder UNION "
      "SELECT ?1, ?2, player_id FROM club_heirs JOIN holder ON heir_id = id WHERE club_id = ?2",
      asker.player, club, asker.same_as);
}

}  // namespace

Membership membership_of(Database& database, ClubId club, PlayerId player) {
  Rows row = database.query("SELECT id, role FROM club_members WHERE player_id = ? AND club_id = ?", player, club);
  return row.next() ? Membership{row.integer(0), static_cast<play::ClubRole>(row.integer(1))} : Membership{};
}

std::vector<play::ClubName> clubs_of(Database& database, PlayerId player) {
  std::vector<play::ClubName> clubs;
  Rows rows = database.query(
      "SELECT club_id, name FROM club_members JOIN clubs ON clubs.id = club_id WHERE player_id = ? AND role > 0",
      player);
  while (rows.next()) clubs.push_back({static_cast<std::uint32_t>(rows.integer(0)), rows.text(1)});
  return clubs;
}

clubs::Roster roster_of(Database& database, ClubId club) {
  Rows rows = database.query(
      "SELECT m.id, player_id, role, name, picture, colour, last_name, coming, claims, joined_at, "
      "EXISTS (SELECT 1 FROM club_tallies WHERE club_id = ?1 AND period = 0 AND member_id = m.id) "
      "FROM club_members m JOIN players ON players.id = player_id WHERE club_id = ?1 ORDER BY m.id",
      club);
  clubs::Roster roster;
  while (rows.next()) {
    roster.push_back({rows.integer(0),
                      PlayerId{rows.integer(1)},
                      static_cast<play::ClubRole>(rows.integer(2)),
                      rows.text(3),
                      {rows.count(4), rows.count(5)},
                      rows.text(6),
                      rows.is_null(7) ? std::nullopt : std::optional(rows.integer(7) != 0),
                      rows.integer(8),
                      rows.integer(9),
                      rows.integer(10) != 0});
  }
  return roster;
}

Error add_member(Database& database, ClubId club, const clubs::Order& order) {
  clubs::Application application{
      .player = order.player,
      .founds_club = order.command.has_start(),
      .needs_approval = database.integer("SELECT needs_approval FROM clubs WHERE id = ?", club) != 0,
      .other_clubs = static_cast<int>(clubs_of(database, order.player).size()),
      .time = order.time};
  if (Rows own = database.query("SELECT name FROM players WHERE id = ?", order.player); own.next())
    application.name = own.bytes(0);
  if (order.command.join().has_same_person()) application.same_person = order.command.join().same_person();
  const clubs::Roster before = roster_of(database, club);
  const auto after = clubs::after_application(before, application, order.limits);
  if (!after) return after.error();
  save_roster(database, club, before, *after);
  return {};
}

Error act_on_member(Database& database, ClubId club, const Membership& by, const clubs::Order& order) {
  const v1::MemberDeed& wish = order.command.deed();
  const clubs::MemberOrder act{static_cast<play::MemberAct>(wish.deed()), by.id, wish.member(), wish.claimed()};
  const clubs::Roster before = roster_of(database, club);
  const auto after = clubs::after_order(before, act, order.limits);
  if (!after) return after.error();
  if (act.act == play::MemberAct::merge)
    save_merge(database, club, *std::ranges::find(before, act.member, &clubs::Member::id));
  save_roster(database, club, before, *after);
  return {};
}

bool make_keeper(Database& database, ClubId club, PlayerId player) {
  const Membership member = membership_of(database, club, player);
  if (member.role == play::ClubRole::none) return false;
  // A wish to be merged stays, so that a keeper on a new phone can then grant their own.
  database.run("UPDATE club_members SET role = ? WHERE id = ?", play::ClubRole::keeper, member.id);
  return true;
}

void end_membership(Database& database, ClubId club, std::int64_t member) {
  const clubs::Roster before = roster_of(database, club);
  save_roster(database, club, before, clubs::after_leaving(before, member));
}

void erase_from_clubs(Database& database, PlayerId player) {
  database.run(
      "UPDATE match_seats SET name = '', picture = 0, colour = 0 WHERE (match_id, player_id) IN "
      "(SELECT match_id, player_id FROM club_heirs JOIN club_matches USING (club_id) WHERE heir_id = ?)",
      player);
  for (const play::ClubName& club : clubs_of(database, player))
    end_membership(database, ClubId{club.id}, membership_of(database, ClubId{club.id}, player).id);
  database.run("UPDATE club_members SET last_name = '' WHERE player_id = ?", player);
  database.run("DELETE FROM solved_puzzles WHERE player_id = ?", player);
}

}  // namespace rummi::store
