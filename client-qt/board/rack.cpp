#include "board/rack.hpp"

#include <algorithm>
#include <array>
#include <sstream>

#include "board/grouping.hpp"
#include "game/set.hpp"

namespace rummi::board {
namespace {

constexpr std::array<Grid, 6> kGrids{{{2, 14}, {2, 18}, {2, 21}, {2, 25}, {3, 26}, {4, 30}}};
constexpr std::size_t kSpareCells = 4;
constexpr int kFinestLevel = 8;

}  // namespace

void Rack::set_large_tiles(bool large) {
  level_ = coarsest_ = Rack(large).coarsest_;
  grow_to_hold(cells_.size());
  while (!std::ranges::all_of(cells_, [&](const auto& entry) { return grid().holds(entry.first); })) ++level_;
}

Grid Rack::grid() const {
  const int beyond = level_ - static_cast<int>(kGrids.size() - 1);
  return beyond <= 0 ? kGrids[level_] : Grid{kGrids.back().rows + beyond, kGrids.back().columns + (4 * beyond)};
}

Pieces Rack::pieces() const {
  Pieces all;
  for (const auto& [cell, piece] : cells_) all.push_back(piece);
  return all;
}

std::optional<Cell> Rack::cell_of(PieceId piece) const {
  const auto found = std::ranges::find_if(cells_, [&](const auto& entry) { return entry.second.id == piece; });
  return found == cells_.end() ? std::nullopt : std::optional(found->first);
}

std::vector<Pieces> Rack::ready_sets() const {
  std::vector<Pieces> sets;
  std::vector<Pieces> stretches;
  for (const auto& [cell, piece] : cells_) {
    if (!cells_.contains(cell + -1)) stretches.emplace_back();
    stretches.back().push_back(piece);
  }
  for (const Pieces& stretch : stretches) std::ranges::move(sets_along(stretch), std::back_inserter(sets));
  return sets;
}

void Rack::remove(PieceId piece) {
  if (const auto cell = cell_of(piece)) {
    last_cell_[piece] = *cell;
    cells_.erase(*cell);
  }
}

void Rack::add(const Piece& piece) {
  grow_to_hold(cells_.size() + 1);
  if (const auto last = last_cell_.find(piece.id); last != last_cell_.end()) {
    cells_[nearest_free(last->second)] = piece;
    return;
  }
  cells_[nearest_free(grid().cell(grid().cells() - 1))] = piece;
}

void Rack::insert(const Pieces& pieces, Cell cell) {
  for (const Piece& piece : pieces) remove(piece.id);
  grow_to_hold(cells_.size() + pieces.size());
  cell.column = std::max(0, std::min(cell.column, grid().columns - static_cast<int>(pieces.size())));
  for (const Piece& piece : pieces) {
    if (!is_free(cell) && !push_aside(cell, 1)) {
      // With no gap to the right, those on the left give way, and the piece goes before the one that is here.
      cell = is_free(cell + -1) || push_aside(cell + -1, -1) ? cell + -1 : nearest_free(cell);
    }
    cells_[cell] = piece;
    cell = cell + 1;
  }
}

void Rack::sort(Order order) {
  const Pieces all = pieces();
  Pieces rest = all;
  const std::vector<Pieces> blocks = order == Order::ready_sets ? take_best_sets(rest)
                                     : order == Order::by_runs  ? by_colour(all)
                                                                : by_number(all);
  last_cell_.clear();
  level_ = coarsest_;
  for (grow_to_hold(all.size());; ++level_) {
    if (order == Order::ready_sets) {
      if (lay_ready_sets(blocks, rest)) return;
      continue;
    }
    for (const auto& attempt : {blocks, one_by_one(blocks)}) {
      cells_.clear();
      if (flow(attempt, 0, attempt.size() == all.size() ? 0 : 1) <= grid().rows) return;
    }
  }
}

std::string Rack::arrangement() const {
  std::ostringstream text;
  text << level_;
  for (const auto& [cell, piece] : cells_) text << ' ' << cell.row << ' ' << cell.column << ' ' << piece.tile.face();
  return text.str();
}

void Rack::arrange_as(const std::string& arrangement) {
  std::istringstream text(arrangement);
  int level = 0;
  if (!(text >> level)) return;
  Pieces rest = pieces();
  cells_.clear();
  level_ = std::clamp(level, coarsest_, kFinestLevel);
  Cell cell;
  for (int face = 0; text >> cell.row >> cell.column >> face;) {
    const auto piece = std::ranges::find(rest, face, [](const Piece& candidate) { return candidate.tile.face(); });
    if (piece == rest.end() || !is_free(cell)) continue;
    cells_[cell] = *piece;
    rest.erase(piece);
  }
  for (const Piece& piece : rest) add(piece);
}

void Rack::grow_to_hold(std::size_t count) {
  while (count + kSpareCells > static_cast<std::size_t>(grid().cells())) ++level_;
}

Cell Rack::nearest_free(Cell cell) const {
  std::optional<Cell> best;
  for (int position = 0; position < grid().cells(); ++position) {
    const Cell candidate = grid().cell(position);
    if (is_free(candidate) && (!best || distance(cell, candidate) < distance(cell, *best))) best = candidate;
  }
  return best.value_or(cell);
}

bool Rack::push_aside(Cell cell, int direction) {
  Cell gap = cell;
  while (cells_.contains(gap)) gap = gap + direction;
  if (!grid().holds(gap)) return false;
  for (; gap != cell; gap = gap + -direction) cells_[gap] = cells_.extract(gap + -direction).mapped();
  return true;
}

int Rack::flow(const std::vector<Pieces>& blocks, int row, int gap) {
  Cell cell{row, 0};
  for (const Pieces& block : blocks) {
    if (cell.column > 0 && cell.column + std::ssize(block) > grid().columns) cell = {cell.row + 1, 0};
    for (const Piece& piece : block) {
      if (cell.column == grid().columns) cell = {cell.row + 1, 0};
      cells_[cell] = piece;
      cell = cell + 1;
    }
    cell = cell + gap;
  }
  return cell.row + 1;
}

bool Rack::lay_ready_sets(const std::vector<Pieces>& sets, Pieces rest) {
  std::vector<Pieces> groups;
  std::vector<Pieces> runs;
  for (const Pieces& set : sets) (game::is_group(faces(set)) ? groups : runs).push_back(set);
  cells_.clear();
  if (flow(runs, flow(groups, 0, 1), 1) > grid().rows) return false;

  // The others fill the rows from their far ends, and keep a gap from the sets.
  std::ranges::sort(rest, {}, &Piece::tile);
  for (int row = grid().rows - 1; row >= 0; --row) {
    for (Cell cell{row, grid().columns - 1}; !rest.empty() && is_free(cell) && !cells_.contains(cell + -1);
         cell = cell + -1) {
      cells_[cell] = rest.back();
      rest.pop_back();
    }
  }
  return rest.empty();
}

}  // namespace rummi::board
