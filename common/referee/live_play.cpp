#include "referee/live_play.hpp"

#include <algorithm>

namespace rummi::referee::live_play {
namespace {

using namespace std::chrono_literals;

constexpr Duration kBreakBetweenRounds = 30s;
constexpr Duration kAbsentMoversTurn = 120s;
constexpr Duration kTimeToReturn = 15s;

Attendance of_mover(const RoomState& state, const RollCall& roll) {
  return state.phase() == play::Phase::playing ? roll.attendance(state.match().round.mover) : Attendance::not_needed;
}

bool is_absent(Attendance attendance) {
  return attendance != Attendance::present && attendance != Attendance::not_needed;
}
bool is_missing(Attendance attendance) { return is_absent(attendance) && attendance != Attendance::excused; }
int people_here(const RollCall& roll) { return roll.seats_that_are(Attendance::present).size(); }

}  // namespace

std::optional<Duration> time_for_turn(const RoomState& state) {
  const RoomRecord& record = state.record();
  if (state.phase() != play::Phase::playing || record.rules.turn_seconds == 0) return std::nullopt;
  if (record.clock && record.clock->turn == state.match().turn) return record.clock->left_ms;
  return std::chrono::seconds(record.rules.turn_seconds + record[state.match().round.mover].handicap.extra_seconds);
}

std::optional<Duration> time_allowed(const RoomState& state, const RollCall& roll) {
  if (const auto time = time_for_turn(state)) return time;
  // With no clock, the turn of a disconnected player ends all the same.
  if (is_absent(of_mover(state, roll))) return kAbsentMoversTurn;
  // Someone alone with the computer keeps nobody waiting, so their break has no end.
  if (state.phase() == play::Phase::between_rounds && state.record().people().size() > 1) return kBreakBetweenRounds;
  return std::nullopt;
}

Duration time_to_return(const game::Rules& rules) {
  return rules.turn_seconds > 0 ? std::min<Duration>(kTimeToReturn, std::chrono::seconds(rules.turn_seconds))
                                : kTimeToReturn;
}

Duration clock_stops_at(const RoomState& state, const RollCall& roll) {
  return is_missing(of_mover(state, roll)) && people_here(roll) == 1 ? kTimeToReturn : 0s;
}

bool must_wait(const RoomState& state, const RollCall& roll, bool waiting, Duration time_left) {
  if (people_here(roll) == 0) return true;
  // Two or more people play on. A wait that has begun lasts until everyone is back or excused.
  if (people_here(roll) > 1 && !waiting) return false;
  // A short absence pauses nothing on others' turns, and stops the absent mover's clock with 15 s left.
  if (is_missing(of_mover(state, roll)) && time_left <= kTimeToReturn) return true;
  // After two minutes, a player who is left alone waits on any turn.
  return !roll.seats_that_are(Attendance::away).empty();
}

play::SeatSet to_excuse(const RollCall& roll, bool waiting, bool play_on) {
  if (waiting) return play_on ? roll.missing() : play::SeatSet();
  // Those who play on are not stopped later for someone who has been gone all along.
  return people_here(roll) > 1 ? roll.seats_that_are(Attendance::away) : play::SeatSet();
}

bool skips_mover(const RoomState& state, const RollCall& roll) {
  const game::Seat mover = state.match().round.mover;
  const auto gone_since = roll.gone_since(mover);
  return is_absent(of_mover(state, roll)) && gone_since && state.has_missed_two(mover, *gone_since);
}

bool computer_only_draws(const RoomState& state, const RollCall& roll) {
  return roll.in_short_absence().has(state.match().round.mover);
}

game::Seat acting_host(const RoomState& state, const RollCall& roll) {
  const play::SeatSet removed = state.club().seats_of(state.record(), ClubRoll::Member::Standing::removed);
  return state.record().host_among((roll.seats_that_are(Attendance::present) | roll.in_short_absence()) - removed);
}

}  // namespace rummi::referee::live_play
