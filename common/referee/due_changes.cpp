#include "referee/due_changes.hpp"

#include "referee/live_play.hpp"
#include "referee/play_over_days.hpp"
#include "solver/solve.hpp"

namespace rummi::referee {
namespace {

/// Where its play is refused, it draws.
Change computers_turn(const game::Match& match, const game::Move& move) {
  const auto turn = game::apply(match, match.round.mover, match.turn, move);
  return {.event = turn ? *turn : *game::apply(match, match.round.mover, match.turn, {game::Ending::draw})};
}

Change after_thought(const RoomState& state, const game::Move& move) {
  return state.computer_moves() || move.automatic ? computers_turn(state.match(), move) : Change{.checked = true};
}

std::optional<Change> time_out_over_days(const Situation& now, Instant instant) {
  if (const auto later = play_over_days::postponed_deadline(now.state, now.running_since))
    return Change{.postponed_to = later};
  if (!now.time.ran_out_by(instant)) return std::nullopt;
  const game::Match& match = now.state.match();
  return Change{.event = *game::apply(match, match.round.mover, match.turn, {game::Ending::time_out, {}, false})};
}

std::optional<Change> time_out(const Situation& now, Instant instant, const game::TableChange& draft) {
  const game::Match& match = now.state.match();
  const game::Seat mover = match.round.mover;
  const bool away = !now.state.computer_moves() && !now.audience.connected().has(mover);
  const bool skipped = !now.state.needs_check() && live_play::skips_mover(now.state, now.time.roll());
  if (!now.time.ran_out_by(instant) && !skipped) return std::nullopt;
  return Change{.event = *game::apply(match, mover, match.turn, {game::Ending::time_out, draft, !away})};
}

Change rematch(const Situation& now) {
  const RoomRecord& record = now.state.record();
  RoomRecord lobby = now.state.lobby();
  const bool same_people =
      lobby.seats() == record.seats() && (now.state.over_days() || now.audience.connected() == record.people());
  return same_people ? start_match(now, std::move(lobby)) : Change{std::move(lobby)};
}

/// Otherwise whoever stepped out would find a full clock once the room had left memory.
std::optional<Change> saved_clock(const Situation& now) {
  const auto stored = live_play::time_for_turn(now.state);
  const Duration left = now.time.time_left(now.instant);
  if (!now.audience.connected().empty() || now.state.computer_moves() || !stored || left >= *stored)
    return std::nullopt;
  RoomRecord record = now.state.record();
  record.clock = {now.state.match().turn, left};
  return Change{std::move(record)};
}

/// For the lists of its players' matches.
std::optional<Change> saved_progress(const Situation& now) {
  return now.audience.empty() && !now.state.progress_is_stored() ? std::optional(Change{}) : std::nullopt;
}

Change next_round(const Situation& now) {
  return {.event = game::next_deal(now.state.match(), now.setup.random, solver::can_open)};
}

std::optional<Change> due_over_days(const Situation& now, Instant instant) {
  if (now.state.phase() == play::Phase::playing) return time_out_over_days(now, instant);
  if (now.state.phase() == play::Phase::between_rounds) return next_round(now);
  if (!play_over_days::may_begin(now.state)) return std::nullopt;
  return now.state.phase() == play::Phase::lobby ? start_match(now, now.state.record()) : rematch(now);
}

}  // namespace

std::optional<Change> due_change(const Situation& now, Instant instant, const game::TableChange& draft,
                                 const std::optional<game::Move>& computers_move) {
  if (auto record = in_step_with(now.state.club(), now.state.record(), now.state.match_under_way()))
    return Change{std::move(record)};
  if (now.time.pause() != play::Pause::none) {
    auto change = now.state.over_days() ? std::nullopt : saved_clock(now);
    return change ? change : saved_progress(now);
  }
  if (computers_move && now.state.phase() == play::Phase::playing) return after_thought(now.state, *computers_move);
  if (now.state.over_days()) return due_over_days(now, instant);
  switch (now.state.phase()) {
    case play::Phase::lobby: break;
    case play::Phase::playing: return time_out(now, instant, draft);
    case play::Phase::between_rounds:
      if (!now.time.all_ready(now.state) && !now.time.ran_out_by(instant)) break;
      return next_round(now);
    case play::Phase::finished:
      if (now.time.all_ready(now.state)) return rematch(now);
  }
  return std::nullopt;
}

}  // namespace rummi::referee
