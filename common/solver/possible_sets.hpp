#pragma once

#include "game/rules.hpp"
#include "game/table.hpp"

namespace rummi::solver {

/// A joker in a run, for a tile that is there to be had, adds no better play: the two can change places, or if the
/// tile was in no set the joker can move to the run's end. Only a run of thirteen has no room for that.
enum class RunJokers : std::uint8_t { anywhere, where_needed };

/// Every different set of at most `longest` tiles that can be made from `tiles`, those with fewer jokers first.
game::Sets possible_sets(const game::TileCounts& tiles, game::RunEnd end, int longest = game::kHighestNumber,
                         RunJokers run_jokers = RunJokers::anywhere);
/// The same, of any length, for those that hold all of `core`, which is among the tiles. A run is in its order.
game::Sets sets_around(const game::TileCounts& core, const game::TileCounts& tiles, game::RunEnd end);

}  // namespace rummi::solver
