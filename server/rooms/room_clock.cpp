#include <spdlog/spdlog.h>

#include "rooms/room.hpp"
#include "solver/solve.hpp"

namespace rummi::rooms {
namespace {

using namespace std::chrono_literals;
using wire::Pause;
using wire::Phase;

constexpr Duration kBreakBetweenRounds = 30s;
constexpr Duration kUnclockedAbsence = 120s;
constexpr Duration kLeastAfterOutage = 15s;

}  // namespace

std::optional<Change> Room::due_change(Instant instant) {
  if (pause() != Pause::none) return std::nullopt;
  const RoomRecord& record = state_.record();
  const bool all_ready = attendance_.all_ready(record, audience_.connected());
  switch (state_.phase()) {
    case Phase::lobby: break;
    case Phase::playing: return due_turn(instant);
    case Phase::between_rounds:
      if (!all_ready && !countdown_.ran_out_by(instant)) break;
      return Change{.event = game::next_deal(state_.match(), services_.random, solver::can_open)};
    case Phase::finished: {
      if (!all_ready) break;
      RoomRecord lobby = back_in_lobby(record);
      const bool same_people = lobby.seats() == record.seats() && audience_.connected() == record.people();
      return same_people ? next_match(std::move(lobby)) : Change{std::move(lobby)};
    }
  }
  return std::nullopt;
}

std::optional<Change> Room::due_turn(Instant instant) {
  const game::Match& match = state_.match();
  const game::Seat mover = match.round.mover;
  if (const auto& move = computer_.move()) {
    const auto turn = game::apply(match, mover, match.turn, *move);
    if (!turn) spdlog::error("room {}: the computer's play was refused: {}", code_, name(turn.error()));
    return Change{.event = turn ? *turn : *game::apply(match, mover, match.turn, {game::Ending::draw})};
  }
  const bool away = !computer_moves() && !audience_.connected().has(mover);
  if (!countdown_.ran_out_by(instant) && !(away && attendance_.empty_chair(mover))) return std::nullopt;
  if (away) attendance_.timed_out_while_away(mover);
  return Change{.event = *game::apply(match, mover, match.turn, {game::Ending::time_out, draft_, !away})};
}

Change Room::next_match(RoomRecord record) {
  record.match = new_match_id(services_.clock.unix_seconds(), services_.random.bits());
  game::Deal deal = game::next_deal({record.rules, record.seats()}, services_.random, solver::can_open);
  return {std::move(record), std::move(deal)};
}

void Room::reset_clock() {
  const std::chrono::seconds turn(state_.record().rules.turn_seconds);
  std::optional<Duration> length;
  if (state_.phase() == Phase::playing && turn > 0s) length = turn;
  if (state_.phase() == Phase::between_rounds) length = kBreakBetweenRounds;
  countdown_.set(length);
}

void Room::give_time_to_take_over() {
  countdown_.hold();
  countdown_.top_up(kLeastAfterOutage);
}

void Room::follow_clock() {
  if (!state_.match_under_way()) return;
  attendance_.review(state_.record(), audience_.connected());
  if (state_.phase() == Phase::playing && state_.record().rules.turn_seconds == 0) {
    const bool away = !computer_moves() && !audience_.connected().has(state_.match().round.mover);
    if (away != countdown_.is_set()) countdown_.set(away ? std::optional(kUnclockedAbsence) : std::nullopt);
  }
  if (pause() == Pause::none) {
    countdown_.run();
    return;
  }
  countdown_.hold();
  if (pause() != Pause::by_player) countdown_.top_up(kLeastAfterOutage);
}

wire::Pause Room::pause() const {
  if (writing_ && writing_->failing) return Pause::storage;
  if (!state_.match_under_way()) return Pause::none;
  if (attendance_.waiting()) return Pause::waiting;
  return state_.record().paused_by ? Pause::by_player : Pause::none;
}

bool Room::computer_moves() const {
  return state_.phase() == Phase::playing &&
         state_.record().members[index(state_.match().round.mover)].played_by_computer();
}

}  // namespace rummi::rooms
