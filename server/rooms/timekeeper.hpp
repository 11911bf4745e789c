#pragma once

#include "rooms/absences.hpp"
#include "rooms/countdown.hpp"
#include "rooms/room_state.hpp"

namespace rummi::rooms {

/// Every rule about time in a room: the clock, who is away, whom the match waits for, and who hosts meanwhile.
/// docs/rules.md states them. It is told the time and the facts, and has no timer, socket or disk.
class Timekeeper {
 public:
  Timekeeper(const RoomState& state, Instant now);

  /// Call it after anything has happened. `present` is the seats that are connected.
  void update(const RoomState& state, play::SeatSet present, bool storage_failing, Instant now);
  /// For a turn that has just been stored.
  void count_turn(const game::Turn& turn);
  void mark_ready(game::Seat seat) { ready_.add(seat); }
  void stop_waiting(game::Seat seat) { done_waiting_.add(seat); }

  /// All but the count of spectators.
  play::Presence presence(const RoomState& state) const;
  play::Pause pause() const { return pause_; }
  Duration time_left(Instant now) const { return countdown_.left(now); }
  bool ran_out_by(Instant instant) const { return countdown_.deadline().value_or(Instant::max()) <= instant; }
  bool all_ready() const { return all_have_said(ready_); }
  /// Whether the seat has missed so many turns while away that its next is not waited for.
  bool is_skipped(game::Seat seat) const { return missed_turns_[index(seat)] >= 2; }
  bool is_briefly_away(game::Seat seat) const { return absences_.brief().has(seat); }
  /// Whether someone has gone so recently that to forget it would change a ruling.
  bool remembers_departure() const { return !(absences_.brief() - absences_.unseen()).empty(); }
  /// When `update` must be called though nothing else happens.
  std::optional<Instant> next_deadline() const;

 private:
  /// What a countdown is for.
  struct Period {
    MatchId match = MatchId::none;
    game::TurnNumber turn{};
    play::Phase phase = play::Phase::lobby;

    bool operator==(const Period&) const = default;
  };

  void begin_period(const RoomState& state);
  void follow_company(const RoomState& state);
  void follow_extra_time(const RoomState& state);
  void review_wait(Instant now);
  bool all_have_said(play::SeatSet said) const;
  play::SeatSet missing() const { return awaited_ - present_ - excused_; }

  Absences absences_;
  Period period_;
  Countdown countdown_;
  /// The mover's extra time that the countdown includes.
  Duration extra_{};
  play::Pause pause_ = play::Pause::none;
  play::SeatSet present_;
  /// The seats that people play. Nobody waits for the computer.
  play::SeatSet awaited_;
  /// Those who are away, and whom the match has gone on without.
  play::SeatSet excused_;
  play::SeatSet ready_;
  play::SeatSet done_waiting_;
  /// The mover, where that is a person who is away.
  std::optional<game::Seat> absent_mover_;
  std::array<int, game::kMostSeats> missed_turns_{};
  bool computer_moves_ = false;
  bool waiting_ = false;
};

}  // namespace rummi::rooms
