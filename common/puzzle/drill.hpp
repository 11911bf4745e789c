#pragma once

// Small puzzles that practise one technique. Unlike the daily ones, they may change from one version to the next.

#include "puzzle/puzzle.hpp"
#include "solver/technique.hpp"

namespace rummi::puzzle {

/// The technique is the hardest in the simplest solution, and every solution of up to two moves more uses it too. From
/// `borrow` on, no solution only adds tiles.
Puzzle for_technique(std::uint32_t seed, solver::Technique technique);

}  // namespace rummi::puzzle
