// What a change to a room has to tell those who may not be looking.

#pragma once

#include <vector>

#include "referee/room_state.hpp"

namespace rummi::referee {

/// For every player who could sit in those seats, on whichever of a member's devices.
std::vector<DueNotice> notices_for(const RoomState& state, play::SeatSet seats, play::NoticeKind kind,
                                   game::TurnNumber turn, std::int64_t send_at);
/// Of a change that leaves `state` as it is but for a line of chat or one turn of live play.
std::vector<DueNotice> notices_of(const RoomState& state, const Change& change);
/// Of any other.
std::vector<DueNotice> notices_between(const RoomState& before, const RoomState& after, std::int64_t now);

}  // namespace rummi::referee
