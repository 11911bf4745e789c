#include "referee/club_roll.hpp"

#include <algorithm>

#include "referee/seating.hpp"

namespace rummi::referee {
namespace {

using Standing = ClubRoll::Member::Standing;

/// One of the member's players who holds no seat here; `player` where that is still the member's.
std::optional<PlayerId> device_of(const ClubRoll::Member& member, PlayerId player, const RoomRecord& record) {
  if (std::ranges::count(member.players, player) > 0) return player;
  const auto free = std::ranges::find_if(
      member.players, [&](PlayerId each) { return std::ranges::count(record.members, each, &Chair::holder) == 0; });
  return free == member.players.end() ? std::nullopt : std::optional(*free);
}

void replace_dropped_devices(RoomRecord& record, game::Seat seat, const ClubRoll& roll) {
  if (const ClubRoll::Member* member = roll.find(record[seat].member)) {
    const auto device = device_of(*member, record[seat].holder, record);
    if (device) record = with_holder(std::move(record), seat, *device);
    if (!device && record[seat].is_held()) record[seat].member = MemberId::none;
  }
  for (FormerHolder& former : record[seat].former) {
    if (const ClubRoll::Member* member = roll.find(former.member))
      former.player = device_of(*member, former.player, record).value_or(former.player);
  }
}

bool counts_for_a_member(const RoomRecord& record, const ClubRoll& roll) {
  return std::ranges::any_of(record.members, [&](const Chair& chair) {
    const auto began = std::ranges::find_if(chair.former, &FormerHolder::began);
    const ClubRoll::Member* member = roll.find(began == chair.former.end() ? chair.member : began->member);
    return member != nullptr && member->standing != Standing::removed;
  });
}

std::vector<std::pair<PlayerId, MemberId>> people_in(const RoomRecord& record) {
  std::vector<std::pair<PlayerId, MemberId>> people;
  for (const Chair& chair : record.members) {
    people.emplace_back(chair.holder, chair.member);
    for (const FormerHolder& former : chair.former) people.emplace_back(former.player, former.member);
  }
  return people;
}

}  // namespace

const ClubRoll::Member* ClubRoll::find(MemberId id) const {
  const auto found = std::ranges::find(members, id, &Member::id);
  return found == members.end() ? nullptr : &*found;
}

const ClubRoll::Member* ClubRoll::held_by(PlayerId player) const {
  const auto found = std::ranges::find_if(
      members, [&](const Member& member) { return std::ranges::count(member.players, player) > 0; });
  return found == members.end() ? nullptr : &*found;
}

play::SeatSet ClubRoll::seats_of(const RoomRecord& record, Member::Standing standing) const {
  play::SeatSet seats;
  for (const game::Seat seat : game::all_seats(record.seats())) {
    const Member* member = find(record[seat].member);
    if (record[seat].is_held() && member != nullptr && member->standing == standing) seats.add(seat);
  }
  return seats;
}

std::optional<game::Seat> ClubRoll::members_seat(const RoomRecord& record, PlayerId player) const {
  if (const auto own = record.seat_of(player)) return own;
  const Member* member = record.club == ClubId::none ? nullptr : held_by(player);
  for (const game::Seat seat : game::all_seats(record.seats())) {
    if (member != nullptr && record[seat].member == member->id && record[seat].is_held()) return seat;
  }
  return std::nullopt;
}

void name_invited(play::Presence& presence, const RoomRecord& record, const ClubRoll& roll) {
  for (const Invitation& invitation : record.invitations) {
    const ClubRoll::Member* member = roll.find(invitation.member);
    if (member != nullptr && member->standing == Standing::admitted && invitation.accepted != true)
      (invitation.accepted ? presence.declined : presence.invited).push_back(member->name);
  }
}

void note_members(RoomRecord& record, const ClubRoll& roll) {
  const auto member_of = [&](PlayerId player) {
    const ClubRoll::Member* member = roll.held_by(player);
    return member != nullptr ? member->id : MemberId::none;
  };
  for (Chair& chair : record.members) {
    for (FormerHolder& former : chair.former) {
      if (roll.find(former.member) == nullptr) former.member = member_of(former.player);
    }
    if (roll.find(chair.member) != nullptr) continue;
    // After a merge the table has yet to be told of the devices that it has brought.
    const bool merged = std::exchange(chair.member, member_of(chair.holder)) != MemberId::none;
    if (const ClubRoll::Member* member = roll.find(chair.member); member != nullptr && !merged)
      chair.known_device = member->newest_device;
  }
}

std::optional<RoomRecord> in_step_with(const ClubRoll& roll, const RoomRecord& record, bool match_under_way) {
  if (record.club == ClubId::none || record.people().empty()) return std::nullopt;
  RoomRecord next = record;
  for (const game::Seat seat : game::all_seats(next.seats())) replace_dropped_devices(next, seat, roll);
  note_members(next, roll);
  // Someone who was given a seat may since have been found to be its member.
  for (Chair& chair : next.members)
    std::erase_if(chair.former, [&](const FormerHolder& each) {
      return each.member != MemberId::none && each.member == chair.member;
    });

  for (const MemberId invited : next.awaited()) {
    const ClubRoll::Member* member = roll.find(invited);
    const bool seated = std::ranges::count(next.members, invited, &Chair::member) > 0;
    if (seated || member == nullptr || member->standing != Standing::admitted)
      next = with_answer(std::move(next), invited, seated);
  }

  const play::SeatSet members = roll.seats_of(next, Standing::admitted);
  if (!members.empty()) {
    next.host = next[next.host_among(members)].holder;
  } else if (!match_under_way || !counts_for_a_member(next, roll)) {
    next.club = ClubId::none;
    next.invitations.clear();
    if (next.match == MatchId::none) next = back_in_lobby(std::move(next));
  }
  return people_in(next) == people_in(record) && next.host == record.host && next.club == record.club &&
                 next.awaited() == record.awaited()
             ? std::nullopt
             : std::optional(std::move(next));
}

}  // namespace rummi::referee
