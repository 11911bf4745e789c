#include "rooms/absences.hpp"

#include <algorithm>

namespace rummi::rooms {

Absences::Absences(const RoomRecord& record, Instant now) {
  for (const Member& member : record.members) away_.push_back({member.id, now, true});
}

void Absences::update(const RoomRecord& record, play::SeatSet present, Instant now) {
  const std::vector<Absence> before = std::exchange(away_, {});
  brief_ = unseen_ = {};
  next_deadline_.reset();
  for (int position = 0; position < record.seats(); ++position) {
    const game::Seat seat = game::seat_at(position);
    const Member& member = record.members[position];
    if (!member.person() || present.has(seat)) continue;
    const auto known = std::ranges::find(before, member.id, &Absence::player);
    const Absence& absence = away_.emplace_back(known == before.end() ? Absence{member.id, now} : *known);
    if (absence.unseen) unseen_.add(seat);
    const Instant long_from = absence.since + kShortAbsence;
    if (now >= long_from) continue;
    brief_.add(seat);
    next_deadline_ = std::min(long_from, next_deadline_.value_or(long_from));
  }
}

}  // namespace rummi::rooms
