#include "referee/roll_call.hpp"

#include <algorithm>
#include <utility>

namespace rummi::referee {

RollCall::RollCall(const RoomState& state, Instant now) {
  for (const Chair& chair : state.record().members) absences_.push_back({chair.holder, now, state.match().turn, true});
}

void RollCall::update(const RoomState& state, play::SeatSet connected, Instant now) {
  const std::vector<Absence> before = std::exchange(absences_, {});
  connected_ = connected;
  for (const game::Seat seat : game::all_seats(state.record().seats())) {
    const Chair& chair = state.record()[seat];
    if (!chair.is_held() || connected.has(seat)) continue;
    const auto known = std::ranges::find(before, chair.holder, &Absence::player);
    Absence& absence =
        absences_.emplace_back(known == before.end() ? Absence{chair.holder, now, state.match().turn} : *known);
    absence.seat = seat;
    absence.needed = chair.played_by_person();
    absence.is_short = now < absence.since + kShortAbsence;
  }
}

void RollCall::excuse(play::SeatSet seats) {
  for (Absence& absence : absences_) absence.excused = absence.excused || seats.has(absence.seat);
}

void RollCall::excuse_nobody() {
  for (Absence& absence : absences_) absence.excused = false;
}

Attendance RollCall::attendance(game::Seat seat) const {
  if (connected_.has(seat)) return Attendance::present;
  const Absence* absence = absence_at(seat);
  if (absence == nullptr || !absence->needed) return Attendance::not_needed;
  if (absence->excused) return Attendance::excused;
  return absence->is_short && !absence->since_load ? Attendance::briefly_away : Attendance::away;
}

play::SeatSet RollCall::seats_that_are(Attendance wanted) const {
  play::SeatSet seats;
  for (const game::Seat seat : game::all_seats(game::kMostSeats)) {
    if (attendance(seat) == wanted) seats.add(seat);
  }
  return seats;
}

play::SeatSet RollCall::in_short_absence() const {
  play::SeatSet seats;
  for (const Absence& absence : absences_) {
    if (absence.is_short) seats.add(absence.seat);
  }
  return seats;
}

Duration RollCall::short_absence_left(game::Seat seat, Instant now) const {
  const Absence* absence = absence_at(seat);
  return absence != nullptr && absence->is_short ? std::chrono::ceil<Duration>(absence->since + kShortAbsence - now)
                                                 : Duration{};
}

std::optional<game::TurnNumber> RollCall::gone_since(game::Seat seat) const {
  const Absence* absence = absence_at(seat);
  return absence == nullptr ? std::nullopt : std::optional(absence->turn);
}

bool RollCall::remembers_departure() const {
  return std::ranges::any_of(absences_, [](const Absence& absence) { return absence.is_short && !absence.since_load; });
}

std::optional<Instant> RollCall::next_deadline() const {
  std::optional<Instant> next;
  for (const Absence& absence : absences_) {
    if (absence.is_short) next = std::min<Instant>(absence.since + kShortAbsence, next.value_or(Instant::max()));
  }
  return next;
}

const RollCall::Absence* RollCall::absence_at(game::Seat seat) const {
  const auto found = std::ranges::find(absences_, seat, &Absence::seat);
  return found == absences_.end() ? nullptr : &*found;
}

}  // namespace rummi::referee
