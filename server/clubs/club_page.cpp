#include "clubs/club_page.hpp"

#include <algorithm>
#include <chrono>

namespace rummi::clubs {
namespace {

using Role = play::ClubRole;

constexpr std::size_t kMostFormerMembers = 200;
constexpr std::size_t kMostLetIn = 100;

bool is_here(const Member& member, const SavedClub& club, const Whereabouts& whereabouts) {
  return std::ranges::any_of(member.players(), [&](PlayerId player) {
    for (std::size_t table = 0; table < club.tables.size(); ++table) {
      const auto seat = club.tables[table].record.seat_of(player);
      if (seat && whereabouts.connected[table].has(*seat)) return true;
    }
    return std::ranges::count(whereabouts.reading, player) > 0;
  });
}

/// Those that only keepers and the member see.
void add_private_parts(const Roster& roster, const Member& member, PlayerId reader, play::ClubMember& row) {
  row.claims = static_cast<int>(member.same_as);
  if (member.players().size() < 2) return;
  for (const MemberDevice& device : member.devices) {
    if (!device.dropped)
      row.devices.push_back({static_cast<int>(device.id), device.kind, device.last_used, device.player == reader,
                             may_drop(roster, reader, member, device)});
  }
}

void add_let_in(const Member& member, const std::string& name, std::int64_t now,
                std::vector<play::DeviceLetIn>& let_in) {
  constexpr std::chrono::seconds kShownFor = std::chrono::weeks(1);
  for (const MemberDevice& device : member.devices) {
    if (device.let_in_by != MemberId::none && device.since > now - kShownFor.count() && !name.empty())
      let_in.push_back({name, device.let_in_name, device.since});
  }
}

void add_tables(PlayerId player, const SavedClub& club, const Whereabouts& whereabouts, play::ClubView& page) {
  const referee::ClubRoll roll = roll_of(club.roster, 0);
  for (std::size_t at = 0; at < club.tables.size(); ++at) {
    const auto& [code, record, round, open] = club.tables[at];
    const auto seat = roll.members_seat(record, player);
    const bool invited = record.awaits(member_held_by(club.roster, player)->id);
    const bool for_all = record.invitations.empty() && (open || !whereabouts.connected[at].empty());
    if (seat || invited || for_all)
      page.tables.push_back({code, record.players(), whereabouts.connected[at], seat, round, record.rules.rounds,
                             record.spectators_allowed, record.rules.over_days(), invited});
  }
}

template <class Row>
void keep_latest(std::vector<Row>& rows, std::int64_t Row::* time, std::size_t most) {
  std::ranges::stable_sort(rows, std::greater(), time);
  rows.resize(std::min(rows.size(), most));
}

}  // namespace

play::ClubView page_for(PlayerId player, const SavedClub& club, const Whereabouts& whereabouts) {
  const Member* own = member_held_by(club.roster, player);
  const Role role = own != nullptr ? own->role : Role::none;
  if (role < Role::member) return {club.page.id, role, role == Role::applicant ? club.page.name : ""};

  play::ClubView page = club.page;
  page.role = role;
  const std::vector<play::Player> shown = shown_players(club.roster);
  for (std::size_t at = 0; at < club.roster.size(); ++at) {
    const Member& member = club.roster[at];
    const bool sees_all = role == Role::keeper || &member == own;
    play::ClubMember row{.id = static_cast<int>(member.id),
                         .player = shown[at],
                         .role = member.role,
                         .own = &member == own,
                         .joined_at = member.joined_at,
                         .has_results = member.has_results,
                         .no_device = member.players().empty()};
    add_let_in(member, shown[at].name, club.time, page.let_in);
    if (member.role == Role::none && member.has_results && !member.name.empty()) page.former_members.push_back(row);
    if (member.role == Role::none || (member.role == Role::applicant && !sees_all)) continue;
    row.here = is_here(member, club, whereabouts);
    if (page.next_game != 0) row.coming = member.coming;
    if (club.puzzles.contains(member.id)) row.puzzles = club.puzzles.at(member.id);
    if (sees_all) add_private_parts(club.roster, member, player, row);
    page.members.push_back(std::move(row));
  }
  keep_latest(page.former_members, &play::ClubMember::joined_at, kMostFormerMembers);
  keep_latest(page.let_in, &play::DeviceLetIn::time, kMostLetIn);
  add_tables(player, club, whereabouts, page);
  return page;
}

}  // namespace rummi::clubs
