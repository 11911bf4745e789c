// The rules of time and absence for people who play at the same hour, in the order of "Being away" in docs/rules.md.
// They are pure functions, which Timekeeper applies.
#pragma once

#include "referee/roll_call.hpp"

namespace rummi::referee::live_play {

/// What the mover's clock had at the start of this turn, or when it was last saved; nothing under rules with no clock.
std::optional<Duration> time_for_turn(const RoomState& state);
/// For the present turn or break; nothing where it may last for ever.
std::optional<Duration> time_allowed(const RoomState& state, const RollCall& roll);
/// What a mover has at least, on coming back or on taking over from the computer.
Duration time_to_return(const game::Rules& rules);

/// How long before its end the mover's clock would stop, as things stand.
Duration clock_stops_at(const RoomState& state, const RollCall& roll);
/// `waiting` is whether the match has been until now.
bool must_wait(const RoomState& state, const RollCall& roll, bool waiting, Duration time_left);
/// Whom the match goes on without. `play_on` is whether all who are present have chosen to.
play::SeatSet to_excuse(const RollCall& roll, bool waiting, bool play_on);
/// Whether the mover's turn ends at once, with no wait for the clock.
bool skips_mover(const RoomState& state, const RollCall& roll);

bool computer_only_draws(const RoomState& state, const RollCall& roll);
game::Seat acting_host(const RoomState& state, const RollCall& roll);

}  // namespace rummi::referee::live_play
