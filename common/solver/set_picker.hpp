#pragma once

#include "solver/arrange.hpp"
#include "solver/piles.hpp"

namespace rummi::solver {

struct Allowance {
  /// What a set may cost, as `Piles::moves_for` counts it.
  int moves = 0;
  /// Whether its move from the rack is allowed besides.
  bool and_rack = false;
  /// The listing stops once the work is here, since jokers and copies allow millions of long runs.
  std::int64_t last_step = 0;
};

/// Appends every set that holds the tile and is within the allowance, with each way to take it out of the piles.
void pick_sets(const Piles& piles, Pick tile, Allowance allowance, game::RunEnd end, std::vector<PickedSet>& found,
               Work& work);

}  // namespace rummi::solver
