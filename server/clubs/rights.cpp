#include "clubs/rights.hpp"

#include <algorithm>

#include "protocol/codec.hpp"

namespace rummi::clubs {
namespace {

v1::ClubRole role_needed(const v1::ClubCommand& command) {
  switch (command.kind_case()) {
    case v1::ClubCommand::kStart:
    case v1::ClubCommand::kJoin: return v1::CLUB_ROLE_NONE;
    case v1::ClubCommand::kFollow:
    case v1::ClubCommand::kLeave: return v1::CLUB_ROLE_APPLICANT;
    case v1::ClubCommand::kHistory:
    case v1::ClubCommand::kLeague:
    case v1::ClubCommand::kNextGame:
    case v1::ClubCommand::kComing: return v1::CLUB_ROLE_MEMBER;
    case v1::ClubCommand::kDeed:
      return command.deed().deed() == v1::DEED_CLAIM ? v1::CLUB_ROLE_MEMBER : v1::CLUB_ROLE_KEEPER;
    default: return v1::CLUB_ROLE_KEEPER;
  }
}

bool is_here(PlayerId player, const SavedClub& club, const Attendance& attendance) {
  for (std::size_t table = 0; table < club.tables.size(); ++table) {
    const auto seat = club.tables[table].record.seat_of(player);
    if (seat && attendance.connected[table].has(*seat)) return true;
  }
  return std::ranges::count(attendance.reading, player) > 0;
}

void add_table(const SavedTable& table, play::SeatSet connected, PlayerId player, v1::ClubPage& page) {
  const auto seat = table.record.seat_of(player);
  if (!seat && !table.open && connected.empty()) return;
  v1::ClubTable& shown = *page.add_tables();
  shown.set_code(table.code);
  for (const play::Player& member : table.record.players()) *shown.add_players() = protocol::encode(member);
  shown.set_connected(connected.mask());
  if (seat) shown.set_seat(index(*seat));
  shown.set_round(table.round);
  shown.set_rounds(table.record.rules.rounds);
  shown.set_spectators_allowed(table.record.spectators_allowed);
}

}  // namespace

ErrorCode check_right(v1::ClubRole role, const v1::ClubCommand& command) {
  return check_role(role, role_needed(command));
}

ErrorCode check_role(v1::ClubRole role, v1::ClubRole needed) {
  if (role >= needed) return ErrorCode::none;
  if (role == v1::CLUB_ROLE_NONE) return ErrorCode::no_such_club;
  return role == v1::CLUB_ROLE_APPLICANT ? ErrorCode::not_admitted : ErrorCode::not_keeper;
}

bool only_reads(const v1::ClubCommand& command) {
  return command.has_follow() || command.has_history() || command.has_league();
}

v1::ClubPage page_for(PlayerId player, const SavedClub& club, const Attendance& attendance) {
  const auto own = static_cast<int>(std::ranges::find(club.players, player) - club.players.begin());
  const v1::ClubRole role = own < club.page.members_size() ? club.page.members(own).role() : v1::CLUB_ROLE_NONE;
  v1::ClubPage page = role >= v1::CLUB_ROLE_MEMBER ? club.page : v1::ClubPage();
  page.set_id(club.page.id());
  page.set_role(role);
  if (role == v1::CLUB_ROLE_APPLICANT) page.set_name(club.page.name());
  if (role < v1::CLUB_ROLE_MEMBER) return page;

  page.clear_members();
  for (int at = 0; at < club.page.members_size(); ++at) {
    const bool sees_requests = role == v1::CLUB_ROLE_KEEPER || at == own;
    if (club.page.members(at).role() == v1::CLUB_ROLE_APPLICANT && !sees_requests) continue;
    v1::ClubMember& member = *page.add_members() = club.page.members(at);
    member.set_own(at == own);
    member.set_here(is_here(club.players[at], club, attendance));
    if (!sees_requests) member.clear_claims();
  }
  for (std::size_t at = 0; at < club.tables.size(); ++at)
    add_table(club.tables[at], attendance.connected[at], player, page);
  return page;
}

}  // namespace rummi::clubs
