#pragma once

#include "game/judge.hpp"
#include "solver/table_move.hpp"

namespace rummi::solver {

using StepMoves = std::vector<TableMove>;

/// Divides the moves of a legal play into the smallest steps that each leave a legal table. Steps that have to do with
/// the same sets follow each other. `table` is the position's, and then an empty set for each that the moves make.
std::vector<StepMoves> order_in_steps(const game::Position& position, const game::Sets& table,
                                      std::vector<TableMove> moves, Work& work);

}  // namespace rummi::solver
