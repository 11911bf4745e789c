#include "solver/locked_sets.hpp"

#include <algorithm>

#include "game/joker_lock.hpp"
#include "game/set.hpp"
#include "solver/partial.hpp"
#include "solver/possible_sets.hpp"

namespace rummi::solver {
namespace {

bool can_be_cut(game::TileSpan run, const game::TileCounts& locked) {
  constexpr std::size_t kCut = game::kSmallestSet;
  return run.size() >= 2 * kCut && (game::TileCounts(run.subspan(kCut)).holds(locked) ||
                                    game::TileCounts(run.first(run.size() - kCut)).holds(locked));
}

/// Whether these tiles have what is left of some later locked set once all its jokers but one are replaced.
bool could_hold_another(const game::TileCounts& spare, std::span<const game::Tiles> later) {
  return std::ranges::any_of(later, [&](const game::Tiles& set) {
    game::TileCounts least(set);
    least.add(game::Tile::joker(), 1 - jokers_in(set));
    return jokers_in(set) > 0 && spare.holds(least);
  });
}

}  // namespace

std::vector<LockChoice> lock_choices(const game::Position& position, std::size_t set) {
  const game::TileCounts rack(position.rack);
  const game::TileCounts all = game::tiles_of(position.table) + rack;
  std::vector<LockChoice> choices;
  for (const game::Swap& swap : game::swaps_of(position.table[set], rack, position.rules.run_end)) {
    LockChoice& choice = choices.emplace_back(LockChoice{swap.used});
    if (!swap.locked()) continue;
    choice.locked = swap.set;
    const game::TileCounts locked(swap.set);
    choice.homes = sets_around(locked, all, position.rules.run_end);
    std::erase_if(choice.homes, [&](const game::Tiles& home) {
      return can_be_cut(home, locked) &&
             !could_hold_another(game::TileCounts(home) - locked, std::span(position.table).subspan(set + 1));
    });
  }
  return choices;
}

}  // namespace rummi::solver
