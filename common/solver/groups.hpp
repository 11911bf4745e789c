#pragma once

// How the tiles of one number that runs have not taken make groups.

#include <algorithm>
#include <array>
#include <optional>

#include "game/table.hpp"

namespace rummi::solver {

/// By colour: how many tiles there are, and how many of those must be placed.
struct Spare {
  std::array<int, game::kColours> tiles{};
  std::array<int, game::kColours> required{};
};

struct Grouping {
  int groups = 0;
  /// Not counting jokers.
  int tiles = 0;
};

/// The grouping that uses exactly so many jokers and the most tiles. Some tiles make `n` groups exactly when there
/// are 3n to 4n of them, and at most `n` of a colour.
inline std::optional<Grouping> best_grouping(const Spare& spare, int jokers) {
  const int required = spare.required[0] + spare.required[1] + spare.required[2] + spare.required[3];
  std::optional<Grouping> best;
  for (int groups = std::ranges::max(spare.required);; ++groups) {
    int tiles = 0;
    for (const int of_colour : spare.tiles) tiles += std::min(of_colour, groups);
    if (tiles + jokers < 3 * groups) return best;
    tiles = std::min(tiles, (4 * groups) - jokers);
    if (tiles >= required && (!best || tiles > best->tiles)) best = {groups, tiles};
  }
}

/// The sets of the best grouping, which must exist.
game::Sets make_groups(int number, const Spare& spare, int jokers);

}  // namespace rummi::solver
