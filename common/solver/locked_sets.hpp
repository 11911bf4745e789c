#pragma once

#include <vector>

#include "game/judge.hpp"

namespace rummi::solver {

/// One way to deal with a set that holds a joker, under `joker_sets = locked`.
struct LockChoice {
  /// The tiles of the rack that replace jokers.
  game::Tiles swapped;
  /// The set after that, where it still holds a joker; otherwise empty.
  game::Tiles locked;
  /// The sets that it could lie in. One is left out where it can be cut in two and leave every locked set whole.
  game::Sets homes;
};

/// For that set of the position's table, the most promising first.
std::vector<LockChoice> lock_choices(const game::Position& position, std::size_t set);

}  // namespace rummi::solver
