#include "board/rows.hpp"

#include <algorithm>

#include "game/set.hpp"

namespace rummi::board {
namespace {

FeltSets sorted_by(FeltSets sets, const auto& key) {
  std::ranges::stable_sort(sets, {}, key);
  return sets;
}

game::Tile first_numbered(const game::Tiles& tiles) {
  const auto first = std::ranges::find_if_not(tiles, &game::Tile::is_joker);
  return first == tiles.end() ? game::Tile::joker() : *first;
}

/// Runs by colour and number, then groups by number, and last whatever is neither.
int tidy_rank(const FeltSet& set) {
  const game::Tiles tiles = faces(set.pieces);
  const game::Tile first = first_numbered(tiles);
  if (game::is_group(tiles) && !first.is_joker()) return 100 + first.number();
  return game::is_run(tiles, game::RunEnd::one) ? first.face() : 200;
}

/// As they lie among themselves, in the middle of the grid.
FeltSets centred(FeltSets sets, Grid grid) {
  Grid used;
  for (const FeltSet& set : sets)
    used = {std::max(used.rows, set.cell.row + 1), std::max(used.columns, set.cell.column + set.size())};
  for (FeltSet& set : sets)
    set.cell = {set.cell.row + ((grid.rows - used.rows) / 2), set.cell.column + ((grid.columns - used.columns) / 2)};
  return sets;
}

using RowBreak = bool (*)(int, int);

bool never(int /*last*/, int /*rank*/) { return false; }

/// In their order, with a new row wherever `starts_row` says so of two neighbours' ranks. Each starts at a multiple of
/// `step`.
std::optional<FeltSets> flowed(FeltSets sets, Grid grid, int step, RowBreak starts_row) {
  Cell cell;
  int last_rank = -1;
  for (FeltSet& set : sets) {
    const bool breaks = cell.column + set.size() > grid.columns || starts_row(last_rank, tidy_rank(set));
    if (cell.column > 0 && breaks) cell = {cell.row + 1, 0};
    if (!grid.holds(cell + (set.size() - 1))) return std::nullopt;
    set.cell = cell;
    cell = cell + ((set.size() / step) + 1) * step;
    last_rank = tidy_rank(set);
  }
  return centred(std::move(sets), grid);
}

std::optional<FeltSets> flowed(const FeltSets& sets, Grid grid, RowBreak starts_row) {
  const auto in_lanes = flowed(sets, grid, kLaneWidth, starts_row);
  return in_lanes ? in_lanes : flowed(sets, grid, 1, starts_row);
}

/// The first column of the first lane: where most sets have it, or so that the lanes lie in the middle.
int first_lane(const FeltSets& sets, Grid grid) {
  const int lanes = std::max(1, (grid.columns + 1) / kLaneWidth);
  const int spare = grid.columns - (kLaneWidth * (lanes - 1)) - game::kSmallestSet;
  std::array<int, kLaneWidth> votes{};
  ++votes[(std::max(0, spare) / 2) % kLaneWidth];
  for (const FeltSet& set : sets) ++votes[set.cell.column % kLaneWidth];
  return static_cast<int>(std::ranges::max_element(votes) - votes.begin());
}

/// Each in the first row that has room.
std::optional<FeltSets> first_fit(FeltSets sets, Grid grid) {
  std::vector<int> used(grid.rows);
  for (FeltSet& set : sets) {
    const auto row = std::ranges::find_if(used, [&](int columns) { return columns + set.size() <= grid.columns; });
    if (row == used.end()) return std::nullopt;
    set.cell = {static_cast<int>(row - used.begin()), *row};
    *row += set.size() + 1;
  }
  return sets;
}

}  // namespace

FeltSets in_reading_order(FeltSets sets) {
  return sorted_by(std::move(sets), [](const FeltSet& set) { return (1000 * set.cell.row) + set.cell.column; });
}

FeltSets longest_first(FeltSets sets) {
  return sorted_by(std::move(sets), [](const FeltSet& set) { return -set.size(); });
}

bool is_clear(const FeltSets& sets, Grid grid, Cell cell, int size) {
  return grid.holds(cell) && grid.holds(cell + (size - 1)) && std::ranges::none_of(sets, [&](const FeltSet& set) {
           return set.cell < cell + (size + 1) && cell < set.cell + (set.size() + 1);
         });
}

std::optional<Cell> nearest_clear(const FeltSets& sets, Grid grid, Cell wanted, int size) {
  std::optional<Cell> best;
  for (int position = 0; position < grid.cells(); ++position) {
    const Cell cell = grid.cell(position);
    if ((!best || distance(wanted, cell) < distance(wanted, *best)) && is_clear(sets, grid, cell, size)) best = cell;
  }
  return best;
}

std::optional<Cell> clear_in_lane(const FeltSets& sets, Grid grid, int size) {
  const int lane = first_lane(sets, grid);
  // Both in half cells, and in proportion to the grid, so that the sets gather in the felt's own shape.
  const auto cost = [&](Cell cell) {
    const int across = ((2 * cell.column) + size - grid.columns) * grid.rows;
    const int down = ((2 * cell.row) + 1 - grid.rows) * grid.columns;
    return std::pair(cell.column % kLaneWidth != lane, (across * across) + (down * down));
  };
  std::optional<Cell> best;
  for (int position = 0; position < grid.cells(); ++position) {
    const Cell cell = grid.cell(position);
    if ((!best || cost(cell) < cost(*best)) && is_clear(sets, grid, cell, size)) best = cell;
  }
  return best;
}

std::optional<Cell> slide_aside(FeltSets& sets, Grid grid, Cell wanted, int size, int divide) {
  std::vector<FeltSet*> row;
  int lowest = 0;
  int highest = grid.columns - size;
  for (FeltSet& set : sets) {
    if (set.cell.row != wanted.row) continue;
    row.insert(std::ranges::upper_bound(row, set.cell, {}, &FeltSet::cell), &set);
    set.cell.column < divide ? lowest += set.size() + 1 : highest -= set.size() + 1;
  }
  if (lowest > highest || !grid.holds({wanted.row, 0})) return std::nullopt;
  const int column = std::clamp(wanted.column, lowest, highest);
  const auto first_right = std::ranges::lower_bound(row, Cell{wanted.row, divide}, {}, &FeltSet::cell) - row.begin();
  for (int at = static_cast<int>(first_right) - 1, edge = column; at >= 0; --at)
    edge = row[at]->cell.column = std::min(row[at]->cell.column, edge - 1 - row[at]->size());
  for (int at = static_cast<int>(first_right), edge = column + size; at < std::ssize(row); ++at) {
    row[at]->cell.column = std::max(row[at]->cell.column, edge + 1);
    edge = row[at]->cell.column + row[at]->size();
  }
  return Cell{wanted.row, column};
}

FeltSets to_make_room(const FeltSets& sets, Grid grid, int row, int size) {
  FeltSets staying = longest_first(sets);
  std::erase_if(staying, [&](const FeltSet& set) { return set.cell.row != row; });
  int excess = size - grid.columns;
  for (const FeltSet& set : staying) excess += set.size() + 1;
  FeltSets leaving;
  while (excess > 0 && !staying.empty()) {
    auto next = staying.begin();
    while (next + 1 != staying.end() && (next + 1)->size() + 1 >= excess) ++next;
    excess -= next->size() + 1;
    leaving.push_back(*next);
    staying.erase(next);
  }
  return leaving;
}

std::optional<FeltSets> packed_tightly(const FeltSets& sets, Grid grid) { return first_fit(longest_first(sets), grid); }

std::optional<FeltSets> in_tidy_rows(const FeltSets& sets, Grid grid) {
  const FeltSets ordered = sorted_by(sets, tidy_rank);
  const std::array<RowBreak, 3> breaks{
      [](int last, int rank) { return last < 100 && last / game::kHighestNumber != rank / game::kHighestNumber; },
      [](int last, int rank) { return last < 100 && rank >= 100; }, never};
  for (const RowBreak starts_row : breaks) {
    if (auto rows = flowed(ordered, grid, starts_row)) return rows;
  }
  return first_fit(ordered, grid);
}

std::optional<FeltSets> in_even_rows(const FeltSets& sets, Grid grid) {
  return flowed(in_reading_order(sets), grid, never);
}

}  // namespace rummi::board
