#pragma once

#include <list>

#include "rooms/announcer.hpp"
#include "rooms/computer_turn.hpp"
#include "rooms/decisions.hpp"

namespace rummi::rooms {

/// One table's commit cycle: decide, store, fold in, tell, and only then answer. It has one write under way at a time,
/// and until that is committed, the requests that might depend on it wait in order.
class Room {
 public:
  /// `on_idle` may not call the room or destroy it.
  Room(std::string code, RoomState state, const Services& services, std::function<void()> on_idle);

  /// Any player's command but JoinRoom and ClaimSeat must come from a connection that the room holds. Each gets one
  /// answer.
  void submit(Request request);
  void disconnect(ConnectionId connection);
  /// For when clients' clocks have run on and the server's has not.
  void repeat_clock() { announcer_.tell_presence(true); }

  bool holds(ConnectionId connection) const { return audience_.find(connection) != nullptr; }
  bool has_done(CommandKey command) const { return state_.has_done(command); }
  play::SeatSet connected() const { return audience_.connected(); }
  bool occupied() const { return !audience_.empty(); }
  /// Whether it can leave memory with nothing lost.
  bool idle() const { return !occupied() && !writing_ && waiting_.empty() && !time_.remembers_departure(); }

 private:
  struct Writing {
    Change change;
    std::optional<Request> cause;
    Write write;
    bool failing = false;
  };

  void take(Request request);
  /// Does all that can be done without waiting for the disk or the clock.
  void advance();
  void update_time();
  /// Brings the clock, the computer and the audience up to date with whatever has just happened.
  void settle();
  void execute(Request request);
  void carry_out(const Decision& decision);
  void admit(const Visitor& visitor);
  void show_draft(const game::TableChange& draft);
  void answer(const Request& request, const v1::Error& error);
  void answer_held();

  void store(Change change, std::optional<Request> cause);
  void commit();
  void committed(bool success);
  void take_in(const Change& change, const std::optional<Request>& cause);
  void tell_club() const;
  Situation situation() const;

  std::string code_;
  RoomState state_;
  const Services& services_;
  std::function<void()> on_idle_;
  Audience audience_;
  Timekeeper time_;
  Announcer announcer_;
  ComputerTurn computer_;
  game::TableChange draft_;
  std::list<Request> waiting_;
  std::optional<Writing> writing_;
  /// It has been carried out, and is answered once all that follows from it has been told.
  std::optional<Request> held_;
  std::optional<Instant> alarm_at_;
  Timer alarm_;
  Timer retry_;
  Lifetime lifetime_;
};

}  // namespace rummi::rooms
