#include "referee/play_over_days.hpp"

namespace rummi::referee::play_over_days {

DayTurn present_turn(const RoomState& state) {
  const RoomRecord& record = state.record();
  const bool timed = state.phase() == play::Phase::playing && !state.computer_moves() &&
                     !state.has_missed_two(state.match().round.mover);
  return {record.match, state.match().turn, timed ? record.rules.turn_days : 0, record.paused_by.has_value()};
}

std::optional<std::int64_t> postponed_deadline(const RoomState& state, std::int64_t running_since) {
  const std::int64_t due_at = state.day_clock().due_at;
  return due_at != 0 && due_at < running_since ? std::optional(running_since + (kDaySeconds / 2)) : std::nullopt;
}

game::Seat acting_host(const RoomState& state) {
  const RoomRecord& record = state.record();
  play::SeatSet playing;
  for (const game::Seat seat : game::all_seats(record.seats())) {
    if (record[seat].played_by_person()) playing.add(seat);
  }
  return record.host_among(playing - state.idle() - state.club().seats_of(record, ClubRoll::Member::Standing::removed));
}

bool may_begin(const RoomState& state) {
  const RoomRecord& record = state.record();
  if (state.phase() == play::Phase::lobby)
    return !record.invitations.empty() && record.awaited().empty() && record.people().size() >= game::kFewestSeats;
  return state.phase() == play::Phase::finished && !record.people().empty() &&
         (record.people() - record.rematch).empty();
}

std::optional<std::int64_t> wake_time(const RoomState& state, std::int64_t now) {
  if (!state.over_days() || (state.match_under_way() && state.record().paused_by)) return std::nullopt;
  if (may_begin(state) || (state.match_under_way() && !state.awaits_person())) return now;
  return state.day_clock().due_at != 0 ? std::optional(state.day_clock().due_at) : std::nullopt;
}

}  // namespace rummi::referee::play_over_days
