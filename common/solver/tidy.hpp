#pragma once

#include "solver/solve.hpp"

namespace rummi::solver {

/// A legal play that is at least as good for the goal, and leaves as many of the table's sets untouched as a few
/// milliseconds' worth of counted work can find. It may lay other tiles of the rack.
Play tidy(const game::Position& position, Goal goal, Play play);

inline Play best_tidy_play(const game::Position& position, Goal goal) {
  return tidy(position, goal, solve(position, goal));
}

}  // namespace rummi::solver
