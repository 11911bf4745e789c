#pragma once

// The decisions about who comes into a room, and who gets which seat.

#include "rooms/decisions.hpp"

namespace rummi::rooms {

Decision join(const Situation& now, const Visitor& visitor, const v1::JoinRoom& wish);
/// Whether a returning player finds their seat in other hands, and takes it back by coming in.
bool regains_seat(const RoomRecord& record, PlayerId player);

Decision take_free_seat(const Situation& now, const Visitor& visitor);
Decision claim_seat(const Situation& now, const Visitor& visitor, const v1::ClaimSeat& wish);

/// Both are the host's.
Decision give_seat(const Situation& now, const v1::GiveSeat& gift);
Decision refuse_claim(const Situation& now, const std::string& name);

}  // namespace rummi::rooms
