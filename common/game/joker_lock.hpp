#pragma once

// The rule of `joker_sets = locked`, which docs/rules.md states.

#include <vector>

#include "game/rules.hpp"
#include "game/table.hpp"

namespace rummi::game {

/// A valid set after some of its jokers, or none, have been swapped for numbered tiles.
struct Swap {
  Tiles set;
  /// Those that took a joker's place.
  Tiles used;

  /// Whether a joker is left in it, so that it must stay whole.
  bool locked() const;
};

/// Every swap for tiles of `offered` that leaves the set valid, those that use most first.
std::vector<Swap> swaps_of(const Tiles& set, const TileCounts& offered, RunEnd end);

/// Whether each set of the table has had its jokers replaced from the rack, or lies whole within a set of the draft.
bool locks_are_kept(const Sets& table, const Sets& draft, RunEnd end);

}  // namespace rummi::game
