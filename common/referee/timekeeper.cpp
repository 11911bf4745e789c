#include "referee/timekeeper.hpp"

#include <algorithm>
#include <utility>

#include "referee/live_play.hpp"
#include "referee/play_over_days.hpp"

namespace rummi::referee {
namespace {

Duration extra_time(const RoomState& state) {
  if (!live_play::time_for_turn(state)) return {};
  return std::chrono::seconds(state.record()[state.match().round.mover].handicap.extra_seconds);
}

}  // namespace

Timekeeper::Timekeeper(const RoomState& state, const Moment& now) : roll_(state, now.instant) {
  update(state, {}, now);
}

void Timekeeper::update(const RoomState& state, play::SeatSet connected, const Moment& now) {
  roll_.update(state, connected, now.instant);
  if (period_ != period_of(state)) begin_period(state);
  pause_ = state.match_under_way() && state.record().paused_by ? play::Pause::by_player : play::Pause::none;
  if (now.storage == Moment::Storage::failing) pause_ = play::Pause::storage;
  state.over_days() ? follow_calendar(state, now) : follow_live_play(state, now.instant);
}

game::Seat Timekeeper::acting_host(const RoomState& state) const {
  return state.over_days() ? play_over_days::acting_host(state) : live_play::acting_host(state, roll_);
}

play::Presence Timekeeper::presence(const RoomState& state) const {
  const bool waiting = pause_ == play::Pause::waiting;
  return {.host = acting_host(state),
          .connected = roll_.seats_that_are(Attendance::present),
          .ready = ready_,
          .idle = state.idle(),
          .pause = pause_,
          .paused_by = state.record().paused_by.value_or(game::Seat{}),
          .done_waiting = waiting ? done_waiting_ : play::SeatSet(),
          .waiting_for = waiting ? roll_.missing() : play::SeatSet()};
}

std::optional<Instant> Timekeeper::next_deadline(const RoomState& state) const {
  std::optional<Instant> next = countdown_.deadline();
  if (next && !state.over_days()) *next -= live_play::clock_stops_at(state, roll_);
  const auto absence = roll_.next_deadline();
  return next && absence ? std::min(next, absence) : std::max(next, absence);
}

Timekeeper::Period Timekeeper::period_of(const RoomState& state) {
  return {state.record().match, state.match().turn, state.phase(), state.over_days()};
}

void Timekeeper::begin_period(const RoomState& state) {
  if (period_.match != state.record().match || period_.over_days != state.over_days()) {
    roll_.excuse_nobody();
    done_waiting_ = {};
    waiting_ = false;
  }
  period_ = period_of(state);
  ready_ = {};
  countdown_ = Countdown(live_play::time_allowed(state, roll_));
  extra_ = extra_time(state);
  computer_moves_ = state.computer_moves();
}

void Timekeeper::follow_calendar(const RoomState& state, const Moment& now) {
  ready_ = state.record().rematch;
  // Computers do not play on by themselves.
  if (state.match_under_way() && state.record().people().empty()) pause_ = play::Pause::waiting;
  const DayClock& clock = state.day_clock();
  countdown_ = clock.is_set() ? Countdown(std::chrono::seconds(clock.seconds_left(now.unix_seconds))) : Countdown();
  if (clock.due_at != 0) countdown_.run(now.instant);
}

void Timekeeper::follow_live_play(const RoomState& state, Instant now) {
  adjust_countdown(state, now);
  // An offer of a rematch goes with whoever made it.
  if (state.phase() == play::Phase::finished) ready_ = ready_ & roll_.seats_that_are(Attendance::present);
  if (state.match_under_way()) review_wait(state, now);
  if (state.match_under_way() && waiting_ && pause_ != play::Pause::storage) pause_ = play::Pause::waiting;
  if (pause_ == play::Pause::none) return countdown_.run(now);
  countdown_.hold(now, pause_ == play::Pause::by_player ? Duration{} : live_play::time_to_return(state.record().rules));
}

void Timekeeper::adjust_countdown(const RoomState& state, Instant now) {
  if (std::exchange(computer_moves_, state.computer_moves()) != state.computer_moves())
    countdown_.hold(now, live_play::time_to_return(state.record().rules));
  if (const auto allowed = live_play::time_allowed(state, roll_); allowed.has_value() != countdown_.is_set())
    countdown_ = Countdown(allowed);
  // Extra time does not pass to someone who is given the seat during its turn.
  if (extra_time(state) < extra_ &&
      state.record()[state.match().round.mover].history.held_since == state.match().turn) {
    countdown_ = Countdown(std::min(countdown_.left(now), live_play::time_for_turn(state).value_or(Duration{})));
    extra_ = extra_time(state);
  }
  // Time that is given helps in the turn under way. Time that is taken away goes from the next.
  const Duration extra = std::max(extra_, extra_time(state));
  countdown_.lengthen(extra - std::exchange(extra_, extra));
}

void Timekeeper::review_wait(const RoomState& state, Instant now) {
  done_waiting_ = done_waiting_ & roll_.seats_that_are(Attendance::present);
  roll_.excuse(live_play::to_excuse(roll_, waiting_, all_have_said(state, done_waiting_)));
  waiting_ = live_play::must_wait(state, roll_, waiting_, countdown_.left(now));
  if (!waiting_) done_waiting_ = {};
}

/// Someone for whom the computer plays may speak up, and is not waited for.
bool Timekeeper::all_have_said(const RoomState& state, play::SeatSet said) const {
  const play::SeatSet present = roll_.seats_that_are(Attendance::present);
  const auto is_silent = [&](game::Seat seat) {
    return present.has(seat) && !said.has(seat) && state.record()[seat].played_by_person();
  };
  return !(said & present).empty() && std::ranges::none_of(game::all_seats(state.record().seats()), is_silent);
}

}  // namespace rummi::referee
