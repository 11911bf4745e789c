#pragma once

#include <array>

#include "rooms/room_record.hpp"

namespace rummi::rooms {

/// Whom a room waits for: those who are away, and those who have yet to say that they are ready. `present` is always
/// the seats that are connected.
class Attendance {
 public:
  bool waiting() const { return waiting_; }
  wire::SeatSet ready() const { return ready_; }
  wire::SeatSet done_waiting() const { return done_waiting_; }

  /// After a disconnection: the match waits if that leaves only one of several people.
  void wait_if_alone(const RoomRecord& record, wire::SeatSet present);
  /// It waits whenever nobody is there, until everyone is or those present are done waiting.
  void review(const RoomRecord& record, wire::SeatSet present);
  void say_done_waiting(game::Seat seat) { done_waiting_.add(seat); }

  void say_ready(game::Seat seat) { ready_.add(seat); }
  void ask_again() { ready_ = {}; }
  bool all_ready(const RoomRecord& record, wire::SeatSet present) const;

  void timed_out_while_away(game::Seat seat) { ++missed_turns_[index(seat)]; }
  void came_back(game::Seat seat) { missed_turns_[index(seat)] = 0; }
  /// Whether the seat's turns are no longer worth waiting for.
  bool empty_chair(game::Seat seat) const { return missed_turns_[index(seat)] >= 2; }

 private:
  bool waiting_ = false;
  wire::SeatSet ready_;
  wire::SeatSet done_waiting_;
  std::array<int, game::kMostSeats> missed_turns_{};
};

}  // namespace rummi::rooms
