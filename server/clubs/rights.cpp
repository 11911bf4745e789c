#include "clubs/rights.hpp"

#include <algorithm>

namespace rummi::clubs {
namespace {

play::ClubRole role_needed(const v1::ClubCommand& command) {
  switch (command.kind_case()) {
    case v1::ClubCommand::kStart:
    case v1::ClubCommand::kJoin: return play::ClubRole::none;
    case v1::ClubCommand::kFollow:
    case v1::ClubCommand::kLeave: return play::ClubRole::applicant;
    case v1::ClubCommand::kHistory:
    case v1::ClubCommand::kLeague:
    case v1::ClubCommand::kNextGame:
    case v1::ClubCommand::kComing: return play::ClubRole::member;
    case v1::ClubCommand::kDeed:
      return command.deed().deed() == v1::DEED_CLAIM ? play::ClubRole::member : play::ClubRole::keeper;
    default: return play::ClubRole::keeper;
  }
}

bool is_here(PlayerId player, const SavedClub& club, const Whereabouts& whereabouts) {
  for (std::size_t table = 0; table < club.tables.size(); ++table) {
    const auto seat = club.tables[table].record.seat_of(player);
    if (seat && whereabouts.connected[table].has(*seat)) return true;
  }
  return std::ranges::count(whereabouts.reading, player) > 0;
}

}  // namespace

ErrorCode check_right(play::ClubRole role, const v1::ClubCommand& command) {
  return check_role(role, role_needed(command));
}

ErrorCode check_role(play::ClubRole role, play::ClubRole needed) {
  if (role >= needed) return ErrorCode::none;
  if (role == play::ClubRole::none) return ErrorCode::no_such_club;
  return role == play::ClubRole::applicant ? ErrorCode::not_admitted : ErrorCode::not_keeper;
}

bool only_reads(const v1::ClubCommand& command) {
  return command.has_follow() || command.has_history() || command.has_league();
}

play::ClubView page_for(PlayerId player, const SavedClub& club, const Whereabouts& whereabouts) {
  const std::size_t own = std::ranges::find(club.players, player) - club.players.begin();
  const play::ClubRole role = own < club.players.size() ? club.page.members[own].role : play::ClubRole::none;
  if (role < play::ClubRole::member)
    return {club.page.id, role, role == play::ClubRole::applicant ? club.page.name : ""};

  play::ClubView page = club.page;
  page.role = role;
  page.members.clear();
  for (std::size_t at = 0; at < club.players.size(); ++at) {
    const bool sees_requests = role == play::ClubRole::keeper || at == own;
    if (club.page.members[at].role == play::ClubRole::applicant && !sees_requests) continue;
    play::ClubMember& member = page.members.emplace_back(club.page.members[at]);
    member.own = at == own;
    member.here = is_here(club.players[at], club, whereabouts);
    if (!sees_requests) member.claims = 0;
  }
  for (std::size_t at = 0; at < club.tables.size(); ++at) {
    const auto& [code, record, round, open] = club.tables[at];
    const auto seat = record.seat_of(player);
    if (seat || open || !whereabouts.connected[at].empty())
      page.tables.push_back({code, record.players(), whereabouts.connected[at], seat, round, record.rules.rounds,
                             record.spectators_allowed});
  }
  return page;
}

}  // namespace rummi::clubs
