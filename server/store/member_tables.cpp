#include "store/member_tables.hpp"

#include <algorithm>
#include <map>

#include "protocol/codec.hpp"
#include "protocol/protocol.hpp"
#include "store/league_tables.hpp"
#include "unicode/user_text.hpp"

namespace rummi::store {
namespace {

std::int64_t count_between(Database& database, ClubId club, v1::ClubRole lowest, v1::ClubRole highest) {
  return database
      .integer("SELECT count(*) FROM club_members WHERE club_id = ? AND role BETWEEN ? AND ?", club, lowest, highest)
      .value_or(0);
}

Error check_room_for(Database& database, ClubId club, v1::ClubRole role, const ClubLimits& limits) {
  if (role == v1::CLUB_ROLE_APPLICANT)
    return count_between(database, club, role, role) < limits.applicants
               ? Error()
               : Error(ErrorCode::too_many_applicants, limits.applicants);
  return count_between(database, club, v1::CLUB_ROLE_MEMBER, v1::CLUB_ROLE_KEEPER) < limits.members
             ? Error()
             : Error(ErrorCode::club_full, limits.members);
}

/// The member whose name a reader could take for the player's; 0 for none. Among several it does not guess.
std::int64_t namesake_of(Database& database, ClubId club, PlayerId player) {
  Rows own = database.query("SELECT name FROM players WHERE id = ?", player);
  const std::string name(own.next() ? own.bytes(0) : "");
  std::vector<MemberRow> alike = members_of(database, club);
  std::erase_if(alike, [&](const MemberRow& row) {
    return row.member.role() < v1::CLUB_ROLE_MEMBER ||
           (!unicode::look_alike(row.plain_name, name) && !unicode::look_alike(row.member.player().name(), name));
  });
  return alike.size() == 1 ? alike[0].member.id() : 0;
}

void set_role(Database& database, std::int64_t member, v1::ClubRole role) {
  database.run("UPDATE club_members SET role = ?, claims = 0 WHERE id = ?", role, member);
}

Error hand_over(Database& database, ClubId club, const MemberRow& claimant, std::int64_t claimed) {
  if (claimed == 0 || claimed != claimant.member.claims()) return Error(ErrorCode::not_now);
  merge_results(database, club, claimant.member.id(), claimed);
  database.run(
      "WITH holder AS (SELECT player_id AS id FROM club_members WHERE id = ?3) "
      "INSERT OR IGNORE INTO club_heirs SELECT ?1, ?2, id FROM holder UNION "
      "SELECT ?1, ?2, player_id FROM club_heirs JOIN holder ON heir_id = id WHERE club_id = ?2",
      claimant.player, club, claimed);
  database.run("DELETE FROM club_members WHERE id = ?", claimant.member.id());
  database.run("UPDATE club_members SET player_id = ?, role = max(role, ?), claims = 0 WHERE id = ?", claimant.player,
               claimant.member.role(), claimed);
  database.run("UPDATE club_members SET claims = 0 WHERE club_id = ? AND claims IN (?, ?)", club, claimed,
               claimant.member.id());
  return {};
}

}  // namespace

Membership membership_of(Database& database, ClubId club, PlayerId player) {
  Rows row = database.query("SELECT id, role FROM club_members WHERE player_id = ? AND club_id = ?", player, club);
  return row.next() ? Membership{row.integer(0), static_cast<v1::ClubRole>(row.integer(1))} : Membership{};
}

std::vector<v1::ClubName> clubs_of(Database& database, PlayerId player) {
  std::vector<v1::ClubName> clubs;
  Rows rows = database.query(
      "SELECT club_id, name FROM club_members JOIN clubs ON clubs.id = club_id WHERE player_id = ? AND role > 0",
      player);
  while (rows.next()) {
    clubs.emplace_back().set_id(static_cast<std::uint32_t>(rows.integer(0)));
    clubs.back().set_name(std::string(rows.bytes(1)));
  }
  return clubs;
}

std::vector<MemberRow> members_of(Database& database, ClubId club) {
  // Of two with one name, a present member keeps it plain.
  Rows rows = database.query(
      "SELECT m.id, player_id, role, iif(role > 0, name, last_name), iif(role > 0, picture, 0), "
      "iif(role > 0, colour, 0), coming, claims, joined_at FROM club_members m "
      "JOIN players ON players.id = player_id WHERE club_id = ? ORDER BY role = 0, m.id",
      club);
  std::vector<MemberRow> members;
  std::map<std::string, int> namesakes;
  while (rows.next()) {
    std::string name(rows.bytes(3));
    if (const int number = ++namesakes[name]; number > 1 && !name.empty())
      name = unicode::shortened(name, unicode::kLongestName - 6) + " (" + std::to_string(number) + ")";
    const play::Look look{static_cast<int>(rows.integer(4)), static_cast<int>(rows.integer(5))};
    v1::ClubMember& member =
        members.emplace_back(MemberRow{PlayerId{rows.integer(1)}, {}, std::string(rows.bytes(3))}).member;
    member.set_id(static_cast<std::uint32_t>(rows.integer(0)));
    member.set_role(static_cast<v1::ClubRole>(rows.integer(2)));
    *member.mutable_player() = protocol::encode(play::Player{.name = name, .nameless = name.empty(), .look = look});
    if (!rows.is_null(6)) member.set_coming(rows.integer(6) != 0);
    member.set_claims(static_cast<std::uint32_t>(rows.integer(7)));
    member.set_joined_at(rows.integer(8));
  }
  std::ranges::sort(members, {}, [](const MemberRow& row) { return row.member.id(); });
  return members;
}

Error add_member(Database& database, ClubId club, const clubs::Order& order) {
  if (membership_of(database, club, order.player).role != v1::CLUB_ROLE_NONE) return {};
  if (std::ssize(clubs_of(database, order.player)) >= order.limits.clubs_per_player)
    return Error(ErrorCode::too_many_clubs, order.limits.clubs_per_player);
  const v1::JoinClub& wish = order.command.join();
  const std::int64_t namesake = namesake_of(database, club, order.player);
  if (namesake != 0 && !wish.has_same_person()) return Error(ErrorCode::name_in_club);
  const std::int64_t claims = wish.same_person() ? namesake : 0;
  v1::ClubRole role = order.command.has_start() ? v1::CLUB_ROLE_KEEPER : v1::CLUB_ROLE_MEMBER;
  if (claims != 0 || database.integer("SELECT needs_approval FROM clubs WHERE id = ?", club) != 0)
    role = v1::CLUB_ROLE_APPLICANT;
  if (Error refusal = check_room_for(database, club, role, order.limits); refusal) return refusal;
  database.run(
      "INSERT INTO club_members (club_id, player_id, role, claims, joined_at) VALUES (?1, ?2, ?3, ?4, ?5) "
      "ON CONFLICT DO UPDATE SET role = ?3, claims = ?4, joined_at = ?5",
      club, order.player, role, claims, order.time);
  return {};
}

Error do_deed(Database& database, ClubId club, const Membership& doer, const clubs::Order& order) {
  const v1::Deed deed = order.command.deed().deed();
  const std::int64_t id = order.command.deed().member();
  const std::vector<MemberRow> members = members_of(database, club);
  const auto target = std::ranges::find_if(
      members, [&](const MemberRow& row) { return row.member.id() == id && row.member.role() != v1::CLUB_ROLE_NONE; });
  if (target == members.end()) return Error(ErrorCode::no_such_member);
  const bool applicant = target->member.role() == v1::CLUB_ROLE_APPLICANT;
  if (applicant && (deed == v1::DEED_CLAIM || deed == v1::DEED_MAKE_KEEPER)) return Error(ErrorCode::no_such_member);
  if (deed == v1::DEED_HAND_OVER) return hand_over(database, club, *target, order.command.deed().claimed());
  if (deed == v1::DEED_CLAIM)
    database.run("UPDATE club_members SET claims = ? WHERE id = ?", id == doer.id ? 0 : id, doer.id);
  if (deed == v1::DEED_MAKE_KEEPER) set_role(database, id, v1::CLUB_ROLE_KEEPER);
  if (deed == v1::DEED_REMOVE || (deed == v1::DEED_REFUSE && applicant)) end_membership(database, club, id);
  if (deed == v1::DEED_REFUSE && !applicant) set_role(database, id, target->member.role());
  if (deed != v1::DEED_ADMIT || !applicant) return {};
  Error refusal = check_room_for(database, club, v1::CLUB_ROLE_MEMBER, order.limits);
  if (!refusal) set_role(database, id, v1::CLUB_ROLE_MEMBER);
  return refusal;
}

bool make_keeper(Database& database, ClubId club, PlayerId player) {
  const Membership member = membership_of(database, club, player);
  if (member.role == v1::CLUB_ROLE_NONE) return false;
  // A claim stays, so that a keeper on a new phone can then grant their own.
  database.run("UPDATE club_members SET role = ? WHERE id = ?", v1::CLUB_ROLE_KEEPER, member.id);
  return true;
}

void end_membership(Database& database, ClubId club, std::int64_t member) {
  database.run(
      "UPDATE club_members SET role = 0, coming = NULL, claims = 0, "
      "last_name = iif(role > ?, (SELECT name FROM players WHERE id = player_id), last_name) WHERE id = ?",
      v1::CLUB_ROLE_APPLICANT, member);
  database.run("UPDATE club_members SET claims = 0 WHERE club_id = ? AND claims = ?", club, member);
  if (!has_results(database, club, member)) database.run("DELETE FROM club_members WHERE id = ?", member);
  const auto senior =
      database.integer("SELECT id FROM club_members WHERE club_id = ? AND role >= ? ORDER BY role DESC, joined_at, id",
                       club, v1::CLUB_ROLE_MEMBER);
  if (!senior) return database.run("DELETE FROM clubs WHERE id = ?", club);
  database.run("UPDATE club_members SET role = ? WHERE id = ?", v1::CLUB_ROLE_KEEPER, *senior);
}

void erase_from_clubs(Database& database, PlayerId player) {
  database.run(
      "UPDATE match_seats SET name = '', picture = 0, colour = 0 WHERE (match_id, player_id) IN "
      "(SELECT match_id, player_id FROM club_heirs JOIN club_matches USING (club_id) WHERE heir_id = ?)",
      player);
  for (const v1::ClubName& club : clubs_of(database, player))
    end_membership(database, ClubId{club.id()}, membership_of(database, ClubId{club.id()}, player).id);
  database.run("UPDATE club_members SET last_name = '' WHERE player_id = ?", player);
  database.run("DELETE FROM solved_puzzles WHERE player_id = ?", player);
}

}  // namespace rummi::store
