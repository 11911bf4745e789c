#pragma once

#include <vector>

#include "referee/referee.hpp"

namespace rummi::rooms {

/// The notices that come of who is in a room: that its match waits for someone, and that someone asks for a seat.
class PresenceNotices {
 public:
  /// Gives those that are new since the last call.
  std::vector<referee::DueNotice> review(const referee::Referee& referee, std::int64_t now);

 private:
  /// They have been called, and have not been back since.
  play::SeatSet called_;
  std::size_t claims_ = 0;
};

}  // namespace rummi::rooms
