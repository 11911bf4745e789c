#include "game/view.hpp"

#include <algorithm>
#include <numeric>

#include "game/set.hpp"

namespace rummi::game {

bool RoundView::could_be_real() const {
  const Sets sets = sets_of(table);
  const TileCounts on_table = tiles_of(sets);
  const TileCounts box(all_tiles(static_cast<int>(rack_sizes.size())));
  return std::ranges::all_of(sets, [](const Tiles& set) { return is_set(set, RunEnd::one); }) &&
         box.holds(on_table + TileCounts(rack)) &&
         std::reduce(rack_sizes.begin(), rack_sizes.end(), pool_size + on_table.size()) == box.size();
}

bool RoundView::decided() const {
  return std::ranges::count(rack_sizes, 0) > 0 || idle_turns == std::ssize(rack_sizes);
}

MatchView view_of(const Match& match, std::optional<Seat> seat) {
  const Round& round = match.round;
  RoundView seen{static_cast<const OpenRound&>(round)};
  if (seat) seen.rack = round.racks[index(*seat)];
  for (const Tiles& rack : round.racks) seen.rack_sizes.push_back(static_cast<int>(rack.size()));
  seen.pool_size = static_cast<int>(round.pool.size());
  return {match.turn, std::move(seen), match.results};
}

TurnView view_of(const Match& match, const Turn& turn, std::optional<Seat> seat) {
  if (seat != turn.seat) return {turn, {}};
  const Tiles& rack = match.round.racks[index(turn.seat)];
  return {turn, Tiles(rack.end() - turn.drawn, rack.end())};
}

bool fold(MatchView& view, std::optional<Seat> seat, const TurnView& seen) {
  const Turn& turn = seen.turn;
  const bool own = seat == turn.seat;
  if (!view.in_play() || turn.seat != view.round.mover || turn.drawn > view.round.pool_size) return false;
  if (std::ssize(seen.drawn_tiles) != (own ? turn.drawn : 0)) return false;

  RoundView round = view.round;
  const TileCounts laid = round.fold(turn);
  int& rack_size = round.rack_sizes[index(turn.seat)];
  if (laid.size() > rack_size || (own && !TileCounts(round.rack).holds(laid))) return false;
  rack_size += turn.drawn - laid.size();
  round.pool_size -= turn.drawn;
  if (own) {
    round.rack = without(round.rack, laid);
    round.rack.insert(round.rack.end(), seen.drawn_tiles.begin(), seen.drawn_tiles.end());
  }
  if (!round.could_be_real()) return false;
  view.round = std::move(round);
  view.turn = next(view.turn);
  return true;
}

Position position_of(const Rules& rules, const RoundView& round, Seat seat) {
  return {rules, round.opened[index(seat)], sets_of(round.table), round.rack};
}

}  // namespace rummi::game
