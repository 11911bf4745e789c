#pragma once

// What a client of protocol 1 is told, which is only what version 0.1.0 can follow.

#include "rummi/v1/protocol.pb.h"

namespace rummi::protocol {

/// Each computer has the nearest of the four levels that it knows.
void fit_to_first_release(v1::Snapshot& snapshot);
/// That too, and history loses the matches whose rules it would misread.
void fit_to_first_release(v1::Reply& reply);

/// A nudge and the reactions, which it would drop, become text.
void fit_to_first_release(v1::ChatLine& line);

/// It has no other way to learn that a club's members will see its matches. It speaks English and Spanish.
v1::ChatLine club_notice_for_first_release();

}  // namespace rummi::protocol
