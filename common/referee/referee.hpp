#pragma once

#include "bots/computer.hpp"
#include "referee/announcer.hpp"
#include "referee/decisions.hpp"

namespace rummi::referee {

/// For each step of its turn, so that people can follow it.
inline constexpr Duration kComputerPace{900};

/// What the computer is to think about.
struct ComputerTask {
  game::Rules rules;
  game::MatchView seen;
  /// Nothing where it only draws, or a person is to move.
  std::optional<game::Level> level;
  /// 0 with no clock.
  Duration time_left{};
  /// It first tries to prove that there is no play, and the draw is then automatic.
  bool checks = false;
  /// Whether anyone is there to see its steps.
  bool watched = true;
  /// Those that `think` reads.
  RUMMI_FIELDS(rules, seen, level, checks)

  bots::Plan think() const;
  /// For each step of the plan. However long the play, or the wait to think about it, it takes at most half the clock.
  Duration pace(const bots::Plan& plan, Duration usual, Duration thought_for) const;
};

/// One table's authority. It has no socket, storage or clock: whoever runs it asks for a decision, stores the change if
/// that is one, and then has it taken in. The referee tells the clients, and says when it must next be asked what is
/// due.
class Referee {
 public:
  /// It keeps the references.
  Referee(std::string code, RoomState state, const Setup& setup, Messenger& messenger, const Moment& now);

  const std::string& code() const { return code_; }
  const RoomState& state() const { return state_; }
  const Audience& audience() const { return audience_; }
  /// Whether any of those whom it names is here.
  bool knows(const EraseName& erased) const;
  /// Whatever follows from it is due at once.
  void follow_club(std::shared_ptr<const ClubRoll> roll) { state_.follow_club(std::move(roll)); }
  /// Whoever would answer a request for a seat now.
  std::optional<play::Player> host_present() const;
  /// As of the last `settle`.
  const play::Presence& presence() const { return announcer_.told_presence(); }
  /// Puts in what the room has now, for that player's list.
  void describe(play::ListedRoom& listed, PlayerId player, Instant now) const;
  bool remembers_departure() const { return time_.roll().remembers_departure(); }

  /// A connection is let in only between these two, so one that closes while its request waits is never let in.
  void expect(ConnectionId connection) { audience_.expect(connection); }
  void stop_expecting(ConnectionId connection) { audience_.forget(connection); }
  void disconnect(ConnectionId connection) { audience_.remove(connection); }

  Decision decide(const Request& asked, const Moment& moment) const {
    return referee::decide(situation(moment), asked);
  }
  /// What must be stored by `instant` with nobody's asking.
  std::optional<Change> due_by(Instant instant, const std::optional<game::Move>& computers_move,
                               const Moment& moment) const;

  /// For a decision that stores nothing.
  void carry_out(const Decision& decision, const Moment& moment);
  /// Once it has been stored. `cause` is null for a change that was due.
  void take_in(const Change& change, const Request* cause, const Moment& moment);
  /// After any of the above: brings the clock and the audience up to date, and gives when to do so again.
  std::optional<Instant> settle(const Moment& moment);
  /// For when clients' clocks have run on and this one has not.
  void repeat_clock(Instant now) { announcer_.tell_presence(now, true); }

  bool waits_for_computer() const {
    return (state_.computer_moves() || state_.needs_check()) && time_.pause() == play::Pause::none;
  }
  ComputerTask computer_task(Instant now) const;

 private:
  Situation situation(const Moment& moment) const { return {moment, state_, time_, audience_, setup_}; }
  bool is_erased(const EraseName& erased, PlayerId player) const;
  /// Dismisses them, and has everyone else forget what they said.
  void forget(const EraseName& erased, const Change& change);
  void update_time(const Moment& moment);
  void admit(const Visitor& visitor, const Moment& moment);

  std::string code_;
  RoomState state_;
  const Setup& setup_;
  Audience audience_;
  Timekeeper time_;
  Announcer announcer_;
  game::TableChange draft_;
};

}  // namespace rummi::referee
