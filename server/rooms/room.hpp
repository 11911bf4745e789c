#pragma once

#include <list>

#include "rooms/computer_turn.hpp"
#include "rooms/presence_notices.hpp"
#include "rooms/waker.hpp"

namespace rummi::rooms {

/// A request on its way to a room.
struct Submission {
  /// It gets no error where the request was carried out. It may not call the room or destroy it.
  using Answer = std::function<void(const Error&)>;

  referee::Request request;
  Answer answer;
  Instant arrived;
};

/// What all the rooms of a directory share.
struct Shared {
  const Services& services;
  referee::Setup setup;
  Uptime& uptime;
  Waker& waker;
};

/// One referee's commit cycle: decide, store, take in, tell, and only then answer. It has one write under way at a
/// time, and until that is committed, the requests that might depend on it wait in order.
class Room final : private referee::Messenger {
 public:
  /// `on_idle` may not call the room or destroy it.
  Room(std::string code, referee::RoomState state, const Shared& shared, std::function<void()> on_idle);

  /// Any player's command but JoinRoom and ClaimSeat must come from a connection that the room holds. Each gets one
  /// answer.
  void submit(Submission submission);
  void disconnect(ConnectionId connection);
  /// It does nothing unless it is one of that club's tables.
  void follow_club(ClubId club, const std::shared_ptr<const referee::ClubRoll>& roll);
  /// For when clients' clocks have run on and the server's has not.
  void repeat_clock() { referee_.repeat_clock(services_.clock.now()); }

  bool holds(ConnectionId connection) const { return referee_.audience().find(connection) != nullptr; }
  bool has_done(CommandKey command) const { return referee_.state().has_done(command); }
  play::SeatSet connected() const { return referee_.audience().connected(); }
  std::optional<play::Player> host_present() const { return referee_.host_present(); }
  bool knows(const referee::EraseName& erased) const { return referee_.knows(erased); }
  void describe(play::ListedRoom& listed, PlayerId player) const {
    referee_.describe(listed, player, services_.clock.now());
  }
  bool occupied() const { return !referee_.audience().empty(); }
  /// Whether it can leave memory with nothing lost.
  bool idle() const {
    return !occupied() && !writing_ && waiting_.empty() && !referee_.waits_for_computer() &&
           !referee_.remembers_departure();
  }

 private:
  struct Writing {
    referee::Change change;
    std::optional<Submission> cause;
    referee::Write write;
    bool failing = false;
  };

  /// What players' lists show of the room that can change with no new record.
  struct Outline {
    game::TurnNumber turn{};
    play::Phase phase = play::Phase::lobby;
    play::Pause pause = play::Pause::none;
    play::SeatSet connected;
    play::SeatSet waiting_for;
    std::size_t claims = 0;
    int next_line = 0;
    std::int64_t due_at = 0;
    bool operator==(const Outline&) const = default;
  };

  void tell(std::span<const ConnectionId> connections, const play::ServerMessage& message) override;
  referee::Moment moment() const;

  void take(Submission submission);
  /// Does all that can be done without waiting for the disk or the clock.
  void advance();
  /// Brings the referee, the alarm and the computer up to date with whatever has just happened.
  void settle();
  void execute(Submission submission);
  void answer(const Submission& submission, const Error& error);
  void answer_held();

  void store(referee::Change change, std::optional<Submission> cause);
  void commit();
  void committed(bool success);
  void take_in(const Writing& stored);
  /// On their connections that are not in the room.
  void tell_players(const std::vector<PlayerId>& players) const;
  void review_outline();
  void tell_club() const;

  const Shared& shared_;
  const Services& services_;
  std::function<void()> on_idle_;
  std::optional<Writing> writing_;
  referee::Referee referee_;
  ComputerTurn computer_;
  std::list<Submission> waiting_;
  /// It has been carried out, and is answered once all that follows from it has been told.
  std::optional<Submission> held_;
  std::optional<Outline> outline_;
  PresenceNotices presence_notices_;
  std::optional<Instant> alarm_at_;
  Timer alarm_;
  Timer retry_;
  Lifetime lifetime_;
};

}  // namespace rummi::rooms
