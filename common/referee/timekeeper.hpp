#pragma once

#include "referee/countdown.hpp"
#include "referee/roll_call.hpp"

namespace rummi::referee {

/// Runs a room's clock and its waits by the rules in live_play.hpp. It is told the time and the facts.
class Timekeeper {
 public:
  Timekeeper(const RoomState& state, Instant now);

  /// Call it after anything has happened.
  void update(const RoomState& state, play::SeatSet connected, bool storage_failing, Instant now);
  void mark_ready(game::Seat seat) { ready_.add(seat); }
  void stop_waiting(game::Seat seat) { done_waiting_.add(seat); }

  const RollCall& roll() const { return roll_; }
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

    bool operator==(const Period&) const = default;
  };

  void begin_period(const RoomState& state);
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
