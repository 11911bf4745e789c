// The rules of time and absence for people who take their turns when they can, as in "Over days" in docs/rules.md.
// They are pure functions, like those of live_play.hpp.

#pragma once

#include <optional>

#include "referee/room_state.hpp"

namespace rummi::referee::play_over_days {

/// A seat that has run out of time twice in a row has no clock, and nor has the computer.
DayTurn present_turn(const RoomState& state);
/// The new deadline of a turn whose own passed while the server was not running.
std::optional<std::int64_t> postponed_deadline(const RoomState& state, std::int64_t running_since);
/// The host, unless their seat has run out of time twice in a row or is lent.
game::Seat acting_host(const RoomState& state);
/// Whether everyone has agreed to a new match, which then begins with nobody there.
bool may_begin(const RoomState& state);
/// When the room must next be loaded though nobody asks for it; nothing for never, and for live play.
std::optional<std::int64_t> wake_time(const RoomState& state, std::int64_t now);

}  // namespace rummi::referee::play_over_days
