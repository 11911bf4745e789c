#pragma once

#include "referee/countdown.hpp"
#include "referee/moment.hpp"
#include "referee/roll_call.hpp"

namespace rummi::referee {

/// Runs a room's clock and its waits by the rules of its pace, in live_play.hpp or play_over_days.hpp. It is told the
/// time and the facts.
class Timekeeper {
 public:
  Timekeeper(const RoomState& state, const Moment& now);

  /// Call it after anything has happened.
  void update(const RoomState& state, play::SeatSet connected, const Moment& now);
  void mark_ready(game::Seat seat) { ready_.add(seat); }
  void stop_waiting(game::Seat seat) { done_waiting_.add(seat); }

  const RollCall& roll() const { return roll_; }
  game::Seat acting_host(const RoomState& state) const;
  /// All but the spectators and the requests for seats.
  play::Presence presence(const RoomState& state) const;
  play::Pause pause() const { return pause_; }
  Duration time_left(Instant now) const { return countdown_.left(now); }
  bool ran_out_by(Instant instant) const { return countdown_.deadline().value_or(Instant::max()) <= instant; }
  bool all_ready(const RoomState& state) const { return all_have_said(state, ready_); }
  /// When `update` must be called though nothing else happens.
  std::optional<Instant> next_deadline(const RoomState& state) const;

 private:
  /// What a countdown is for.
  struct Period {
    MatchId match = MatchId::none;
    game::TurnNumber turn{};
    play::Phase phase = play::Phase::lobby;
    bool over_days = false;

    bool operator==(const Period&) const = default;
  };

  static Period period_of(const RoomState& state);
  void begin_period(const RoomState& state);
  void follow_calendar(const RoomState& state, const Moment& now);
  void follow_live_play(const RoomState& state, Instant now);
  void adjust_countdown(const RoomState& state, Instant now);
  void review_wait(const RoomState& state, Instant now);
  bool all_have_said(const RoomState& state, play::SeatSet said) const;

  RollCall roll_;
  Period period_;
  Countdown countdown_;
  /// The mover's extra time that the countdown includes.
  Duration extra_{};
  play::Pause pause_ = play::Pause::none;
  play::SeatSet ready_;
  play::SeatSet done_waiting_;
  bool computer_moves_ = false;
  bool waiting_ = false;
};

}  // namespace rummi::referee
