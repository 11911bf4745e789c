#include "rooms/timekeeper.hpp"

namespace rummi::rooms {
namespace {

using namespace std::chrono_literals;

constexpr Duration kBreakBetweenRounds = 30s;
/// The turn of someone who is away, where the rules have no clock.
constexpr Duration kUnclockedAbsence = 120s;
/// What a mover has at least, on coming back or on taking over from the computer.
constexpr Duration kTimeToReturn = 15s;

Duration extra_time(const RoomState& state) {
  if (!state.time_for_turn()) return {};
  return std::chrono::seconds(state.record().members[index(state.match().round.mover)].handicap.extra_seconds);
}

}  // namespace

Timekeeper::Timekeeper(const RoomState& state, Instant now) : absences_(state.record(), now) {
  update(state, {}, false, now);
}

void Timekeeper::update(const RoomState& state, play::SeatSet present, bool storage_failing, Instant now) {
  const RoomRecord& record = state.record();
  const std::chrono::seconds whole_turn(record.rules.turn_seconds);
  const Duration least = whole_turn > 0s ? std::min<Duration>(kTimeToReturn, whole_turn) : kTimeToReturn;
  absences_.update(record, present, now);
  present_ = present;
  awaited_ = {};
  for (int seat = 0; seat < record.seats(); ++seat) {
    if (!record.members[seat].played_by_computer()) awaited_.add(game::seat_at(seat));
    if (present.has(game::seat_at(seat))) missed_turns_[seat] = 0;
  }

  if (period_ != Period{record.match, state.match().turn, state.phase()}) {
    begin_period(state);
  } else if (computer_moves_ != state.computer_moves()) {
    countdown_.hold(now, least);
  }
  follow_company(state);
  follow_extra_time(state);
  computer_moves_ = state.computer_moves();
  const game::Seat mover = state.match().round.mover;
  const bool playing = state.phase() == play::Phase::playing;
  absent_mover_ = playing && (awaited_ - present).has(mover) ? std::optional(mover) : std::nullopt;
  if (playing && whole_turn == 0s && absent_mover_.has_value() != countdown_.is_set())
    countdown_ = absent_mover_ ? Countdown(kUnclockedAbsence) : Countdown();

  pause_ = play::Pause::none;
  if (state.match_under_way()) {
    review_wait(now);
    if (record.paused_by) pause_ = play::Pause::by_player;
    if (waiting_) pause_ = play::Pause::waiting;
  }
  if (storage_failing) pause_ = play::Pause::storage;
  if (pause_ == play::Pause::none) return countdown_.run(now);
  countdown_.hold(now, pause_ == play::Pause::by_player ? Duration{} : least);
}

void Timekeeper::count_turn(const game::Turn& turn) {
  if (turn.ending == game::Ending::time_out && turn.seat == absent_mover_) ++missed_turns_[index(turn.seat)];
}

play::Presence Timekeeper::presence(const RoomState& state) const {
  const bool waiting = pause_ == play::Pause::waiting;
  return {.host = state.record().host_among(present_ | absences_.brief()),
          .connected = present_,
          .ready = ready_,
          .idle = state.idle(),
          .pause = pause_,
          .paused_by = state.record().paused_by.value_or(game::Seat{}),
          .done_waiting = waiting ? done_waiting_ : play::SeatSet(),
          .waiting_for = waiting ? missing() : play::SeatSet()};
}

std::optional<Instant> Timekeeper::next_deadline() const {
  std::optional<Instant> next = countdown_.deadline();
  if (next && absent_mover_ && missing().has(*absent_mover_) && present_.size() == 1) *next -= kTimeToReturn;
  const auto absence = absences_.next_deadline();
  return next && absence ? std::min(next, absence) : next ? next : absence;
}

void Timekeeper::begin_period(const RoomState& state) {
  if (period_.match != state.record().match) {
    missed_turns_ = {};
    excused_ = done_waiting_ = {};
    waiting_ = false;
  }
  period_ = {state.record().match, state.match().turn, state.phase()};
  ready_ = {};
  countdown_ = Countdown(state.time_for_turn());
  extra_ = extra_time(state);
}

void Timekeeper::follow_company(const RoomState& state) {
  // An offer of a rematch goes with whoever made it.
  if (state.phase() == play::Phase::finished) ready_ = ready_ & present_;
  // Someone alone with the computer keeps nobody waiting, so their break has no end.
  const bool in_company = state.record().people().size() > 1;
  if (state.phase() == play::Phase::between_rounds && in_company != countdown_.is_set())
    countdown_ = in_company ? Countdown(kBreakBetweenRounds) : Countdown();
}

/// Time that is given helps in the turn under way. Time that is taken away goes from the next.
void Timekeeper::follow_extra_time(const RoomState& state) {
  const Duration extra = std::max(extra_, extra_time(state));
  countdown_.lengthen(extra - std::exchange(extra_, extra));
}

void Timekeeper::review_wait(Instant now) {
  excused_ = excused_ - present_;
  done_waiting_ = done_waiting_ & present_;
  const play::SeatSet long_gone = missing() - (absences_.brief() - absences_.unseen());
  // Two or more people play on, and are not stopped later for someone who has been gone all along.
  if (!waiting_ && present_.size() > 1) excused_ = excused_ | long_gone;
  if (waiting_ && all_have_said(done_waiting_)) excused_ = awaited_ - present_;

  const bool mover_needed = absent_mover_ && missing().has(*absent_mover_) && countdown_.left(now) <= kTimeToReturn;
  const bool held_up = mover_needed || !(long_gone - excused_).empty();
  waiting_ = present_.empty() || (held_up && (waiting_ || present_.size() == 1));
  if (!waiting_) done_waiting_ = {};
}

bool Timekeeper::all_have_said(play::SeatSet said) const {
  return !(said & present_).empty() && said.has_all(awaited_ & present_);
}

}  // namespace rummi::rooms
