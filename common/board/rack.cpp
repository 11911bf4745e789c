#include "board/rack.hpp"

#include <algorithm>
#include <utility>

#include "board/grouping.hpp"
#include "game/set.hpp"
#include "game/words.hpp"

namespace rummi::board {
namespace {

constexpr int kSpareCells = 4;

}  // namespace

void Rack::set_grids(const Grids& grids) {
  const Grids before = std::exchange(grids_, grids);
  if (before == grids) return;
  const bool other_shape = !before.measured() || before.at(0).rows != grids.at(0).rows;
  if (order_ && other_shape && !restored_) return sort(*order_);
  if (go_back()) return;
  Former present{before.at(level_), last_cell_};
  for (const auto& [cell, piece] : cells_) present.cells[piece.id] = cell;
  const std::map<Cell, Piece> unmoved = cells_;
  fit_cells();
  if (!former_ && !order_ && cells_ != unmoved && before.measured()) former_ = std::move(present);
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
  for (const Pieces& stretch : stretches()) std::ranges::move(sets_along(stretch, run_end_), std::back_inserter(sets));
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
  if (order_) sort(*order_);
}

void Rack::insert(const Pieces& pieces, Cell cell) {
  former_.reset();
  order_.reset();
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
  std::vector<Pieces> blocks = order == Order::ready_sets ? take_best_sets(rest, run_end_)
                               : order == Order::by_runs  ? by_colour(all)
                                                          : by_number(all);
  last_cell_.clear();
  former_.reset();
  restored_ = false;
  order_ = order;
  level_ = 0;
  grow_to_hold(all.size());
  if (order != Order::ready_sets) return lay_blocks(blocks);
  const int coarsest = level_;
  for (; level_ == coarsest || grids_.comfortable(level_); ++level_) {
    if (lay_ready_sets(blocks, rest)) return;
  }
  level_ = coarsest;
  std::ranges::sort(rest, {}, &Piece::tile);
  blocks.push_back(rest);
  lay_blocks(blocks);
}

std::string Rack::arrangement() const {
  // The first number was the level, which now comes from the space.
  std::string text = "0";
  for (const auto& [present, piece] : cells_) {
    if (former_ && !former_->cells.contains(piece.id)) continue;
    const Cell cell = former_ ? former_->cells.at(piece.id) : present;
    for (const int number : {cell.row, cell.column, piece.tile.face()}) text += " " + std::to_string(number);
  }
  return order_ ? text + " " + std::to_string(static_cast<int>(*order_)) : text;
}

void Rack::arrange_as(const std::string& arrangement) {
  constexpr Grid kLargestSaved{20, 100};
  const std::vector<int> numbers = game::numbers_in(arrangement);
  if (numbers.empty()) return;
  Pieces rest = pieces();
  cells_.clear();
  order_.reset();
  former_.reset();
  restored_ = true;
  for (std::size_t at = 1; at + 2 < numbers.size(); at += 3) {
    const Cell cell{numbers[at], numbers[at + 1]};
    const auto piece = std::ranges::find(rest, numbers[at + 2], [](const Piece& held) { return held.tile.face(); });
    if (piece == rest.end() || !kLargestSaved.holds(cell) || cells_.contains(cell)) continue;
    cells_[cell] = *piece;
    rest.erase(piece);
  }
  fit_cells();
  if (numbers.size() % 3 == 2 && numbers.back() >= 0 && numbers.back() <= static_cast<int>(Order::ready_sets))
    order_ = static_cast<Order>(numbers.back());
  for (const Piece& piece : rest) add(piece);
}

void Rack::grow_to_hold(std::size_t count) {
  // Spare cells make arranging easier, but are not worth tiles that are hard to pick up.
  const int spare = grids_.style().large_tiles ? kSpareCells / 2 : kSpareCells;
  while (grid().cells() < static_cast<int>(count) + (grids_.comfortable(level_ + 1) ? spare : 0)) ++level_;
}

void Rack::fit_cells() {
  constexpr double kMostShrinking = 0.6;
  level_ = 0;
  grow_to_hold(cells_.size());
  const int best = level_;
  while (!std::ranges::all_of(cells_, [&](const auto& entry) { return grid().holds(entry.first); })) ++level_;
  const bool shrinks_little = grids_.pitch(grid()) >= kMostShrinking * grids_.pitch(grids_.at(best));
  if (level_ == best || !grids_.measured() || (shrinks_little && !grids_.style().touch)) return;
  level_ = best;
  last_cell_.clear();
  lay_blocks(stretches());
}

bool Rack::go_back() {
  if (!former_) return false;
  int level = 0;
  while (grids_.at(level).columns < former_->grid.columns) ++level;
  const Grid there = grids_.at(level);
  if (there.rows < former_->grid.rows || (level > 0 && there != former_->grid)) return false;
  Pieces all = pieces();
  // Those that have been drawn meanwhile take what is left.
  std::ranges::stable_partition(all, [&](const Piece& piece) { return former_->cells.contains(piece.id); });
  level_ = level;
  last_cell_ = std::move(former_->cells);
  former_.reset();
  cells_.clear();
  for (const Piece& piece : all) add(piece);
  return true;
}

std::vector<Pieces> Rack::stretches() const {
  std::vector<Pieces> found;
  for (const auto& [cell, piece] : cells_) {
    if (!cells_.contains(cell + -1)) found.emplace_back();
    found.back().push_back(piece);
  }
  return found;
}

void Rack::lay_blocks(const std::vector<Pieces>& blocks) {
  for (;; ++level_) {
    for (const int gap : {1, 0}) {
      cells_.clear();
      if (flow(gap > 0 ? blocks : one_by_one(blocks), 0, gap) <= grid().rows) return;
    }
  }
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
