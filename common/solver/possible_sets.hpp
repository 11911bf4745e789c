#pragma once

#include "game/table.hpp"

namespace rummi::solver {

/// Every different set of at most `longest` tiles that can be made from `tiles`, those with fewer jokers first.
game::Sets possible_sets(const game::TileCounts& tiles, int longest = game::kHighestNumber);

}  // namespace rummi::solver
