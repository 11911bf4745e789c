#include "referee/room_record.hpp"

#include <algorithm>

namespace rummi::referee {

std::optional<game::Seat> RoomRecord::seat_numbered(int number) const {
  return number >= 0 && number < seats() ? std::optional(game::seat_at(number)) : std::nullopt;
}

std::optional<game::Seat> RoomRecord::seat_of(PlayerId player) const {
  const auto chair = std::ranges::find(members, player, &Chair::holder);
  if (chair == members.end() || !chair->is_held()) return std::nullopt;
  return game::seat_at(chair - members.begin());
}

std::optional<game::Seat> RoomRecord::former_seat_of(PlayerId player) const {
  const auto chair =
      std::ranges::find_if(members, [&](const Chair& each) { return each.former_holder(player) != nullptr; });
  return chair == members.end() ? std::nullopt : std::optional(game::seat_at(chair - members.begin()));
}

play::SeatSet RoomRecord::people() const {
  play::SeatSet seated;
  for (const game::Seat seat : game::all_seats(seats())) {
    if ((*this)[seat].is_held()) seated.add(seat);
  }
  return seated;
}

std::vector<play::Player> RoomRecord::players() const {
  std::vector<play::Player> shown(members.size());
  std::ranges::transform(members, shown.begin(), &Chair::shown);
  return shown;
}

bool RoomRecord::has_removed(PlayerId player) const { return std::ranges::find(removed, player) != removed.end(); }

std::vector<MemberId> RoomRecord::awaited() const {
  std::vector<MemberId> silent;
  for (const Invitation& invitation : invitations) {
    if (!invitation.accepted) silent.push_back(invitation.member);
  }
  return silent;
}

bool RoomRecord::awaits(MemberId member) const { return std::ranges::count(awaited(), member) > 0; }

bool RoomRecord::has_free_seat() const { return seats() + std::ssize(awaited()) < game::kMostSeats; }

bool RoomRecord::has_hints() const {
  return hints_allowed.value_or(seats() > 1 && std::ranges::count(members, false, &Chair::is_computer) == 1);
}

game::Seat RoomRecord::host_among(play::SeatSet candidates) const {
  game::Seat seat = game::seat_at((std::ranges::find(members, host, &Chair::holder) - members.begin()) % seats());
  for (int tried = 0; tried < seats() && !candidates.has(seat); ++tried) seat = next(seat, seats());
  return seat;
}

}  // namespace rummi::referee
