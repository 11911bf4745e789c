#pragma once

#include "game/judge.hpp"
#include "solver/arrange.hpp"
#include "solver/worked_play.hpp"

namespace rummi::solver {

/// Any legal play in steps. `table` is the position's, in the same order and with its ids. The last step has the sets
/// of `after`, though their ids, and the order within one that has changed, are chosen so that little moves.
WorkedPlay explain(const game::Position& position, const game::Table& table, const game::Sets& after);
WorkedPlay explain(const game::Position& position, const game::Table& table, const game::Sets& after, Work& work);

/// For a position that comes with no ids: its sets get 0, 1, 2…
game::Table numbered(const game::Sets& sets);

}  // namespace rummi::solver
