#pragma once

// The decisions about who comes into a room, and who gets which seat.

#include "referee/decisions.hpp"

namespace rummi::referee {

Decision join(const Situation& now, const Visitor& visitor, const request::JoinRoom& wish);
/// Whether a returning player may find their seat in other hands, and take it back by coming in.
bool may_regain_seat(const RoomState& state, PlayerId player);

Decision take_free_seat(const Situation& now, const Visitor& visitor);
Decision decline_invitation(const Situation& now, const Visitor& visitor);
Decision claim_seat(const Situation& now, const Visitor& visitor, const request::ClaimSeat& wish);

/// Both are the host's.
Decision give_seat(const Situation& now, const request::GiveSeat& gift);
Decision refuse_claim(const Situation& now, const std::string& name);

}  // namespace rummi::referee
