#pragma once

#include "rooms/decisions.hpp"
#include "rooms/seating.hpp"

namespace rummi::rooms {

template <class Kind>
Kind as(const v1::Command& command) {
  return std::get<Kind>(protocol::decode(command).value());
}

/// Decides the commands that only the host may give. Throws protocol::Malformed.
Decision decide_for_host(const Situation& now, const v1::Command& command, game::Seat seat);

/// The change that stores the new seating, or its refusal.
Decision as_decision(Reseated seating);

}  // namespace rummi::rooms
