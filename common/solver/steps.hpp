#pragma once

// A play as the single moves that a person would make.

#include <optional>

#include "game/table.hpp"

namespace rummi::solver {

/// Some tiles go from one place to one set.
struct Step {
  game::Tiles tiles;
  /// Nothing for the rack.
  std::optional<game::SetId> from;
  game::SetId to{};
  /// As it is after the step.
  game::Table table;
};

/// The sets are finished one at a time, and no tile moves twice. The last step's table has the sets of `after`.
std::vector<Step> steps_to(const game::Table& before, const game::Sets& after);

}  // namespace rummi::solver
