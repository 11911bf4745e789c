// A match that is played with no server, to a referee's state and back.
#pragma once

#include "play/state/score_sheet.hpp"
#include "referee/room_state.hpp"

namespace rummi::referee {

/// Its people are the players 1 to 6, by their seats. Nothing where the rules could not have led to it.
std::optional<RoomState> state_of(const play::OwnMatch& own);

/// The match after a write that has a part of it. It begins anew where that is of another match.
play::OwnMatch after_write(play::OwnMatch own, const Write& write);

}  // namespace rummi::referee
