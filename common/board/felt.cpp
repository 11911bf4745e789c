#include "board/felt.hpp"

#include <algorithm>
#include <utility>

namespace rummi::board {
namespace {

const FeltSet* first_set(const std::vector<FeltSet>& sets, const auto& matches) {
  const auto set = std::ranges::find_if(sets, matches);
  return set == sets.end() ? nullptr : &*set;
}

}  // namespace

void Felt::set_grids(const Grids& grids) {
  constexpr double kMostShrinking = 0.7;
  if (grids == grids_) return;
  const bool laid_out_before = grids_.measured() && grids_.style() == grids.style();
  grids_ = grids;
  const int best = level_for_load();
  for (set_level(best); !holds_all();) set_level(level_ + 1);
  if (laid_out_before && grids_.pitch(grid_) >= kMostShrinking * grids_.pitch(grids_.at(best))) return;

  std::vector<FeltSet> in_reading_order = std::exchange(sets_, {});
  std::ranges::sort(in_reading_order, {}, &FeltSet::cell);
  set_level(best);
  for (FeltSet& set : in_reading_order) put(set.id, std::move(set.pieces), std::nullopt);
}

game::Table Felt::table() const {
  game::Table table;
  for (const FeltSet& set : sets_) table.push_back({set.id, faces(set.pieces)});
  return table;
}

Pieces Felt::pieces() const {
  Pieces all;
  for (const FeltSet& set : sets_) all = joined(std::move(all), set.pieces);
  return all;
}

const FeltSet* Felt::find(game::SetId id) const {
  return first_set(sets_, [&](const FeltSet& set) { return set.id == id; });
}

const FeltSet* Felt::set_at(Cell cell) const {
  return first_set(sets_, [&](const FeltSet& set) { return cell >= set.cell && cell < set.cell + set.size(); });
}

const FeltSet* Felt::set_of(PieceId piece) const {
  return first_set(sets_, [&](const FeltSet& set) { return has(set.pieces, piece); });
}

std::optional<Cell> Felt::cell_of(PieceId piece) const {
  const FeltSet* set = set_of(piece);
  if (set == nullptr) return std::nullopt;
  return set->cell + static_cast<int>(std::ranges::find(set->pieces, piece, &Piece::id) - set->pieces.begin());
}

void Felt::take(game::SetId id) {
  std::erase_if(sets_, [&](const FeltSet& set) { return set.id == id; });
}

void Felt::put(game::SetId id, Pieces pieces, std::optional<Cell> wanted) {
  for (;; set_level(level_ + 1)) {
    if (const auto cell = free_cell(static_cast<int>(pieces.size()), wanted)) {
      sets_.insert(std::ranges::lower_bound(sets_, id, {}, &FeltSet::id), {id, *cell, std::move(pieces)});
      return;
    }
  }
}

void Felt::restore(const Felt& earlier) {
  sets_ = earlier.sets_;
  set_level(std::max(level_, earlier.level_));
}

void Felt::make_room() { set_level(std::max(level_, level_for_load())); }

void Felt::set_level(int level) {
  level_ = level;
  grid_ = grids_.at(level);
}

int Felt::level_for_load() const {
  const int used = static_cast<int>(pieces().size() + sets_.size());
  const int most_percent = grids_.style().large_tiles ? 90 : 80;
  int level = 0;
  while (used * 100 > grids_.at(level).cells() * most_percent) ++level;
  return level;
}

bool Felt::holds_all() const {
  return std::ranges::all_of(sets_, [&](const FeltSet& set) { return grid_.holds(set.cell + (set.size() - 1)); });
}

bool Felt::fits(Cell cell, int size, int gap) const {
  return grid().holds(cell) && grid().holds(cell + (size - 1)) && std::ranges::none_of(sets_, [&](const FeltSet& set) {
           return set.cell < cell + (size + gap) && cell < set.cell + (set.size() + gap);
         });
}

std::optional<Cell> Felt::free_cell(int size, std::optional<Cell> wanted) const {
  if (wanted && fits(*wanted, size, 1)) return wanted;
  std::optional<Cell> best;
  int least = 0;
  for (int position = 0; position < grid().cells(); ++position) {
    const Cell cell = grid().cell(position);
    if (!fits(cell, size, 1)) continue;
    const int cost = wanted ? distance(*wanted, cell) : position + (fits(cell, size, 2) ? 0 : grid().cells());
    if (best && cost >= least) continue;
    best = cell;
    least = cost;
  }
  return best;
}

}  // namespace rummi::board
