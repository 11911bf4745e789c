#pragma once

// How sets share the rows of a grid. There is always an empty cell between two of them.

#include "board/felt.hpp"

namespace rummi::board {

using FeltSets = std::vector<FeltSet>;

FeltSets in_reading_order(FeltSets sets);
FeltSets longest_first(FeltSets sets);

/// Whether `size` tiles can lie from `cell` on, with an empty cell to any neighbour.
bool is_clear(const FeltSets& sets, Grid grid, Cell cell, int size);
std::optional<Cell> nearest_clear(const FeltSets& sets, Grid grid, Cell wanted, int size);

/// Sets that are put down with no aim start in lanes, so that they stand in columns. A lane holds a group of four.
inline constexpr int kLaneWidth = 5;
/// The clear place nearest to the middle of the grid, in line with most of the sets if one is.
std::optional<Cell> clear_in_lane(const FeltSets& sets, Grid grid, int size);

/// Slides the sets of `wanted`'s row as little as they must, and gives the cell that is then clear. Those that start
/// before the column `divide` go left. Nothing, with no set moved, where the row is too full.
std::optional<Cell> slide_aside(FeltSets& sets, Grid grid, Cell wanted, int size, int divide);
/// The sets that must leave a row so that it can hold `size` more tiles: as few and as short as will do.
FeltSets to_make_room(const FeltSets& sets, Grid grid, int row, int size);

/// These give the sets at new cells, or nothing where they do not fit.
std::optional<FeltSets> packed_tightly(const FeltSets& sets, Grid grid);
std::optional<FeltSets> in_tidy_rows(const FeltSets& sets, Grid grid);
/// In the order in which they are read now.
std::optional<FeltSets> in_even_rows(const FeltSets& sets, Grid grid);

}  // namespace rummi::board
