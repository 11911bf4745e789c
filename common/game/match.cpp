#include "game/match.hpp"

#include <algorithm>

#include "game/opening.hpp"
#include "game/set.hpp"

namespace rummi::game {
namespace {

Position movers_position(const Match& match) {
  const Round& round = match.round;
  return {match.rules, round.opened[index(round.mover)], sets_of(round.table), round.racks[index(round.mover)]};
}

/// A legal draft as the table will show it.
Table as_shown(const Position& position, const Table& before, Table draft) {
  for (TableSet& set : draft) set.tiles = shown_order(set.tiles, position.rules.run_end);
  if (!position.opened &&
      opening_total(position, sets_of(draft), opening_worth_as_laid) < position.rules.opening_points) {
    for (TableSet& set : draft) {
      if (std::ranges::find(before, set) == before.end()) set.tiles = best_order(set.tiles, position.rules.run_end);
    }
  }
  return draft;
}

void fold_deal(Match& match, const Deal& dealt) {
  Round round;
  round.number = match.round.number + 1;
  round.starter = round.mover = dealt.starter;
  round.turned_up = dealt.turned_up;
  round.lead = dealt.lead;
  round.opened.resize(match.seats);
  for (int seat = 0; seat < match.seats; ++seat) {
    const TileSpan rack = dealt.rack(seat_at(seat));
    round.racks.emplace_back(rack.begin(), rack.end());
  }
  round.pool.assign(dealt.order.rbegin(), dealt.order.rend() - (std::ptrdiff_t{kDealtTiles} * match.seats));
  match.round = std::move(round);
}

void fold_turn(Match& match, const Turn& turn) {
  const bool last = ends_round(match, turn);
  Round& round = match.round;
  Tiles& rack = round.racks[index(turn.seat)];
  rack = without(rack, round.fold(turn));
  for (int i = 0; i < turn.drawn; ++i) {
    rack.push_back(round.pool.back());
    round.pool.pop_back();
  }
  match.turn = next(match.turn);
  if (last) match.results.push_back(score_round(round.racks, match.rules));
}

bool deal_may_follow(const Match& match, const Deal& dealt) {
  const auto seated = [&](Seat seat) { return index(seat) < match.seats; };
  return !match.in_play() && !match.over() && TileCounts(dealt.order) == TileCounts(all_tiles(match.seats)) &&
         seated(dealt.lead) && seated(dealt.starter) && std::ranges::all_of(dealt.turned_up, seated, &TurnedUp::seat);
}

bool turn_may_follow(const Match& match, const Turn& turn) {
  auto expected = apply(match, turn.seat, match.turn, {turn.ending, turn.change, false, turn.automatic});
  if (!expected) return false;
  // A turn keeps neither the draft that ran out of time nor who was there, so the full penalty may have been right too.
  const int penalty = std::min(match.rules.penalty_tiles, static_cast<int>(match.round.pool.size()));
  if (turn.ending == Ending::time_out && expected->drawn > 0 && turn.drawn == penalty) expected->drawn = penalty;
  return *expected == turn;
}

}  // namespace

TileCounts OpenRound::fold(const Turn& turn) {
  TileCounts laid;
  if (!turn.change.sets.empty()) {
    TileCounts taken;
    for (const TableSet& set : turn.change.sets) {
      laid.add(set.tiles);
      if (const auto old = std::ranges::find(table, set.id, &TableSet::id); old != table.end()) taken.add(old->tiles);
    }
    laid = laid - taken;
    table = changed(std::move(table), turn.change);
    opened[index(turn.seat)] = true;
  }
  idle_turns = turn.change.sets.empty() && turn.drawn == 0 ? idle_turns + 1 : 0;
  mover = next(turn.seat, static_cast<int>(opened.size()));
  return laid;
}

Deal next_deal(const Match& match, Random& random, CanOpen can_open) {
  const auto last_lead = match.round.number > 0 ? std::optional(match.round.lead) : std::nullopt;
  return deal(match.rules, match.seats, last_lead, random, can_open);
}

std::optional<Refusal> check_turn(const Match& match, Seat seat, TurnNumber turn) {
  if (!match.in_play() || turn != match.turn) return Refusal::stale_turn;
  if (seat != match.round.mover) return Refusal::not_your_turn;
  return std::nullopt;
}

std::optional<Refusal> check_tiles(const Match& match, const TableChange& draft) {
  const Round& round = match.round;
  const TileCounts before = tiles_of(sets_of(round.table));
  const TileCounts after = tiles_of(sets_of(changed(round.table, draft)));
  if (!TileCounts(round.racks[index(round.mover)]).holds(after - before)) return Refusal::not_your_tile;
  return std::nullopt;
}

int time_out_cost(const Rules& rules, const Sets& table, const Sets& draft) {
  const bool untouched = draft.size() == table.size() && !touches_table(table, draft);
  return untouched && rules.untouched_timeout == UntouchedTimeout::draw ? 1 : rules.penalty_tiles;
}

Result<Turn, Refusal> apply(const Match& match, Seat seat, TurnNumber turn, const Move& move) {
  if (const auto refusal = check_turn(match, seat, turn)) return *refusal;
  const Round& round = match.round;
  int owed = 1;
  if (move.ending != Ending::draw) {
    const Position position = movers_position(match);
    const Table draft = changed(round.table, move.draft);
    const auto refusal = judge(position, sets_of(draft));
    if (!refusal) return Turn{seat, move.ending, change_between(round.table, as_shown(position, round.table, draft))};
    if (move.ending == Ending::done) return *refusal;
    if (move.connected) owed = time_out_cost(match.rules, position.table, sets_of(draft));
  }
  const bool automatic =
      move.automatic && move.ending == Ending::draw && match.rules.forced_draws == ForcedDraws::automatic;
  return Turn{seat, move.ending, {}, std::min(owed, static_cast<int>(round.pool.size())), automatic};
}

bool may_follow(const Match& match, const Event& event) {
  const auto* turn = std::get_if<Turn>(&event);
  return turn != nullptr ? turn_may_follow(match, *turn) : deal_may_follow(match, std::get<Deal>(event));
}

bool ends_round(const Match& match, const Turn& turn) {
  const Round& round = match.round;
  if (turn.change.sets.empty()) return turn.drawn == 0 && round.idle_turns + 1 == match.seats;
  std::ptrdiff_t laid = 0;
  for (const TableSet& set : turn.change.sets) {
    const auto old = std::ranges::find(round.table, set.id, &TableSet::id);
    laid += std::ssize(set.tiles) - (old == round.table.end() ? 0 : std::ssize(old->tiles));
  }
  return laid == std::ssize(round.racks[index(turn.seat)]);
}

void fold(Match& match, const Event& event) {
  if (const auto* turn = std::get_if<Turn>(&event)) {
    fold_turn(match, *turn);
  } else {
    fold_deal(match, std::get<Deal>(event));
  }
}

}  // namespace rummi::game
