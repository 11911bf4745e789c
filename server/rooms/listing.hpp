#pragma once

#include "play/state/listed_room.hpp"
#include "referee/day_clock.hpp"

namespace rummi::rooms {

/// What is stored of a room, as far as one player's first screen and notices need it. Directory::listed completes it.
struct Listing {
  /// With no clock.
  play::ListedRoom room;
  referee::DayClock clock;
  /// For a club's lobby at which any member may sit: when it is no longer offered. Otherwise 0.
  std::int64_t open_until = 0;
  /// The player has been shown the end of its match.
  bool end_seen = false;
};

}  // namespace rummi::rooms
