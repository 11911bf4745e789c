#include "rooms/attendance.hpp"

namespace rummi::rooms {
namespace {

/// Nobody waits for a seat that the computer plays.
wire::SeatSet awaited(const RoomRecord& record) {
  wire::SeatSet seats;
  for (int seat = 0; seat < record.seats(); ++seat) {
    if (!record.members[seat].played_by_computer()) seats.add(game::seat_at(seat));
  }
  return seats;
}

bool all_have_said(wire::SeatSet said, const RoomRecord& record, wire::SeatSet present) {
  return (said & present).size() > 0 && said.has_all(awaited(record) & present);
}

}  // namespace

void Attendance::wait_if_alone(const RoomRecord& record, wire::SeatSet present) {
  if (present.size() > 1 || present.has_all(awaited(record))) return;
  waiting_ = true;
  done_waiting_ = {};
}

void Attendance::review(const RoomRecord& record, wire::SeatSet present) {
  const bool go_on = present.has_all(awaited(record)) || all_have_said(done_waiting_, record, present);
  waiting_ = present.size() == 0 || (waiting_ && !go_on);
  done_waiting_ = waiting_ ? done_waiting_ & present : wire::SeatSet();
}

bool Attendance::all_ready(const RoomRecord& record, wire::SeatSet present) const {
  return all_have_said(ready_, record, present);
}

}  // namespace rummi::rooms
