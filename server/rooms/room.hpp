#pragma once

#include <list>

#include "rooms/attendance.hpp"
#include "rooms/audience.hpp"
#include "rooms/computer_turn.hpp"
#include "rooms/countdown.hpp"
#include "rooms/room_state.hpp"
#include "rooms/seating.hpp"

namespace rummi::rooms {

struct Request {
  Visitor from;
  v1::Command command;
  CommandKey key{};
  Instant arrived;
  /// Only for an order of the server's own, which takes the seat of `from.player`, and with RemoveName their name too.
  /// With no player it closes the room.
  std::function<void(v1::ErrorCode)> for_order;
};

/// One table and the people around it. It stores each change before it folds it in or tells anyone, and one at a
/// time: until a write is committed, the commands that might depend on it wait in order.
///
/// room.cpp has that cycle, room_clock.cpp what happens with no command, room_commands.cpp what each command does, and
/// room_news.cpp what everyone is told.
class Room {
 public:
  /// These may not call the room or destroy it.
  class Owner {
   public:
    virtual ~Owner() = default;
    /// With ERROR_NONE where the command was carried out.
    virtual void answer(const Request& request, const v1::Error& error) = 0;
    virtual void fell_idle(const std::string& code) = 0;
  };

  Room(std::string code, RoomState state, const Services& services, Owner& owner);

  /// Any player's command but JoinRoom must come from a connection that the room holds. Each gets one answer.
  void submit(Request request);
  void disconnect(ConnectionId connection);

  bool holds(ConnectionId connection) const { return audience_.find(connection) != nullptr; }
  bool has_done(CommandKey command) const { return state_.has_done(command); }
  /// Whether it can leave memory with nothing lost.
  bool idle() const { return audience_.empty() && !writing_ && waiting_.empty(); }

 private:
  /// A change that is to be stored, a refusal, or ERROR_NONE for a command that has been carried out.
  using Outcome = std::variant<Change, v1::Error>;

  struct Writing {
    Change change;
    std::optional<Request> cause;
    Write write;
    bool failing = false;
  };

  // room.cpp
  void take(Request request);
  void pump();
  void settle();
  void execute(Request request);
  void answer(const Request& request, const v1::Error& error);
  void store(Change change, std::optional<Request> cause);
  void commit();
  void committed(bool success);
  void take_in(const Change& change, const std::optional<Request>& cause);

  // room_clock.cpp
  std::optional<Change> due_change(Instant instant);
  std::optional<Change> due_turn(Instant instant);
  Change next_match(RoomRecord record);
  void reset_clock();
  void give_time_to_take_over();
  void follow_clock();
  wire::Pause pause() const;
  bool computer_moves() const;

  // room_commands.cpp
  bool needs_no_write(const Request& request) const;
  Outcome decide(const Request& request);
  Outcome obey_order(const Request& order) const;
  Outcome decide_for_seat(const v1::Command& command, game::Seat seat);
  Outcome decide_for_host(const v1::Command& command, game::Seat seat);
  Outcome join(const Request& request);
  Outcome watch(const Visitor& visitor);
  Outcome say(const Request& request);
  Outcome take_draft(game::Seat seat, const v1::Draft& draft);
  Outcome end_turn(game::Seat seat, std::uint32_t turn, const game::Move& move) const;
  Outcome lend(game::Seat seat, bool lent) const;
  Outcome take_hint(game::Seat seat, std::uint32_t turn) const;
  v1::Error check_move(game::Seat seat, std::uint32_t turn) const;
  std::string name_for(const Visitor& visitor) const;
  void admit(const Visitor& visitor);

  // room_news.cpp
  wire::Presence presence() const;
  void tell_snapshot(const Viewer& viewer) const;
  void tell_presence();
  void tell_event(const game::Event& event);
  void show_draft(const game::TableChange& draft);
  v1::ServerMessage next_event();

  std::string code_;
  RoomState state_;
  const Services& services_;
  Owner& owner_;
  Audience audience_;
  Attendance attendance_;
  Countdown countdown_;
  ComputerTurn computer_;
  game::TableChange draft_;
  std::list<Request> waiting_;
  std::optional<Writing> writing_;
  Timer retry_;
  std::uint32_t last_event_ = 0;
  wire::Presence told_presence_;
  Lifetime lifetime_;
};

}  // namespace rummi::rooms
