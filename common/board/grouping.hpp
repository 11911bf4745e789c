#pragma once

// Ways to divide some pieces into blocks.

#include "board/piece.hpp"
#include "game/rules.hpp"

namespace rummi::board {

/// Jokers are the last block of both.
std::vector<Pieces> by_colour(Pieces pieces);
std::vector<Pieces> by_number(Pieces pieces);
std::vector<Pieces> one_by_one(const std::vector<Pieces>& blocks);

/// Takes out the valid sets that are worth most together, each in order.
std::vector<Pieces> take_best_sets(Pieces& pieces, game::RunEnd end);

/// The valid sets that neighbours make as they lie, chosen to cover the most of them.
std::vector<Pieces> sets_along(const Pieces& row, game::RunEnd end);

}  // namespace rummi::board
