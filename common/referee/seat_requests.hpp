#pragma once

#include "referee/room_state.hpp"
#include "referee/visitor.hpp"

namespace rummi::referee {

/// A request for a seat, from someone who need not be in the room.
struct SeatRequest {
  Visitor by;
  game::Seat seat{};
  /// Who had the seat when it was asked for.
  PlayerId holder{};
  bool same_name = false;
  bool refused = false;
};

/// At most one for each player. Each lasts as long as its connection.
class SeatRequests {
 public:
  /// In place of any earlier one by the same player.
  void note(SeatRequest request);
  void withdraw(PlayerId player);
  void end_with(ConnectionId connection);
  /// Forgets those for seats that can no longer be given.
  void review(const RoomState& state, play::SeatSet connected);

  /// Null for none. It may have been refused.
  const SeatRequest* of(PlayerId player) const;
  /// Those that wait for an answer.
  std::vector<SeatRequest> open() const;

 private:
  std::vector<SeatRequest> requests_;
};

}  // namespace rummi::referee
