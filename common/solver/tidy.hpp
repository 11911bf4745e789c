#pragma once

#include "solver/solve.hpp"

namespace rummi::solver {

/// A legal table for the same laid tiles that disturbs the old one less: sets stay as they were where they can.
game::Sets tidy(const game::Position& position, const Play& play);

}  // namespace rummi::solver
