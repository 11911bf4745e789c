#include "referee/due_changes.hpp"

#include "referee/live_play.hpp"
#include "solver/solve.hpp"

namespace rummi::referee {
namespace {

/// Where its play is refused, it draws.
Change computers_turn(const game::Match& match, const game::Move& move) {
  const auto turn = game::apply(match, match.round.mover, match.turn, move);
  return {.event = turn ? *turn : *game::apply(match, match.round.mover, match.turn, {game::Ending::draw})};
}

std::optional<Change> time_out(const Situation& now, Instant instant, const game::TableChange& draft) {
  const game::Match& match = now.state.match();
  const game::Seat mover = match.round.mover;
  const bool away = !now.state.computer_moves() && !now.audience.connected().has(mover);
  if (!now.time.ran_out_by(instant) && !live_play::skips_mover(now.state, now.time.roll())) return std::nullopt;
  return Change{.event = *game::apply(match, mover, match.turn, {game::Ending::time_out, draft, !away})};
}

Change rematch(const Situation& now) {
  const RoomRecord& record = now.state.record();
  RoomRecord lobby = now.state.lobby();
  const bool same_people = lobby.seats() == record.seats() && now.audience.connected() == record.people();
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

}  // namespace

std::optional<Change> due_change(const Situation& now, Instant instant, const game::TableChange& draft,
                                 const std::optional<game::Move>& computers_move) {
  if (auto record = in_step_with(now.state.club(), now.state.record(), now.state.match_under_way()))
    return Change{std::move(record)};
  if (now.time.pause() != play::Pause::none) return saved_clock(now);
  switch (now.state.phase()) {
    case play::Phase::lobby: break;
    case play::Phase::playing:
      return computers_move ? computers_turn(now.state.match(), *computers_move) : time_out(now, instant, draft);
    case play::Phase::between_rounds:
      if (!now.time.all_ready(now.state) && !now.time.ran_out_by(instant)) break;
      return Change{.event = game::next_deal(now.state.match(), now.setup.random, solver::can_open)};
    case play::Phase::finished:
      if (now.time.all_ready(now.state)) return rematch(now);
  }
  return std::nullopt;
}

}  // namespace rummi::referee
