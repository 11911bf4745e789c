#include "board/felt.hpp"

#include <algorithm>
#include <utility>

#include "board/rows.hpp"

namespace rummi::board {
namespace {

const FeltSet* first_set(const std::vector<FeltSet>& sets, const auto& matches) {
  const auto set = std::ranges::find_if(sets, matches);
  return set == sets.end() ? nullptr : &*set;
}

int tiles_in_common(const FeltSet& one, const FeltSet& other) {
  return one.size() - (game::TileCounts(faces(one.pieces)) - game::TileCounts(faces(other.pieces))).size();
}

}  // namespace

void Felt::set_grids(const Grids& grids) {
  constexpr double kMostShrinking = 0.7;
  if (grids == grids_) return;
  const bool keeps_layout = grids_.measured() ? grids_.style() == grids.style() : arranged_;
  const Grid before_change = grid_;
  const bool resized = grids_.measured();
  grids_ = grids;
  const int best = level_for_load();
  set_level(best);
  if (resized) stay_in_middle(before_change);
  while (!holds_all()) set_level(level_ + 1);
  const bool shrinks_little =
      grids_.comfortable(level_) && grids_.pitch(grid_) >= kMostShrinking * grids_.pitch(grids_.at(best));
  if (keeps_layout && (level_ == best || shrinks_little)) return stay_in_middle(resized ? grids_.at(best) : grid_);
  if (keeps_layout && std::abs(grids_.at(best).columns - before_change.columns) <= 2 && refit(best)) return;

  const std::vector<FeltSet> before = in_reading_order(std::exchange(sets_, {}));
  set_level(best);
  const auto even = in_even_rows(before, grid_);
  for (const FeltSet& set : even.value_or(before)) even ? add(set) : put(set.id, set.pieces, std::nullopt);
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

std::optional<Cell> Felt::free_cell(int size) const {
  // Where tiles are as small as they may get, room to grow costs too much, unless the felt is half empty.
  if (grids_.comfortable(level_ + 1) || (!grids_.style().afar && 2 * cells_used() < grid_.cells()))
    return clear_in_lane(sets_, grid_, size);
  for (int position = 0; position < grid_.cells(); ++position) {
    if (is_clear(sets_, grid_, grid_.cell(position), size)) return grid_.cell(position);
  }
  return std::nullopt;
}

void Felt::take(game::SetId id) {
  std::erase_if(sets_, [&](const FeltSet& set) { return set.id == id; });
}

void Felt::put(game::SetId id, Pieces pieces, std::optional<Cell> wanted) {
  const FeltSet set{id, wanted.value_or(Cell{}), std::move(pieces)};
  while (!place(set, !wanted)) {
    if (!grids_.comfortable(level_ + 1)) {
      add({id, {grid_.rows, 0}, set.pieces});
      if (refit(level_)) return;
      take(id);
    }
    set_level(level_ + 1);
  }
}

void Felt::put_again(const FeltSet& set, Cell was) {
  while (set.size() > grid_.columns) set_level(level_ + 1);
  const std::vector<FeltSet> leaving = to_make_room(sets_, grid_, was.row, set.size());
  for (const FeltSet& neighbour : leaving) take(neighbour.id);
  const auto cell = slide_aside(sets_, grid_, {was.row, set.cell.column}, set.size(), was.column);
  cell ? add({set.id, *cell, set.pieces}) : put(set.id, set.pieces, was);
  for (const FeltSet& neighbour : leaving) put(neighbour.id, neighbour.pieces, neighbour.cell);
}

void Felt::restore(const Felt& earlier) {
  sets_ = earlier.sets_;
  set_level(std::max(level_, earlier.level_));
}

void Felt::make_room() {
  const int best = level_for_load();
  if (best >= level_) {
    const Grid before = grid_;
    set_level(best);
    return stay_in_middle(before);
  }
  // A rearrangement may have needed small tiles for a moment.
  for (int level = level_ - 1; level >= best && !grids_.comfortable(level_); --level) refit(level);
}

void Felt::lay_as(const Felt& model) {
  set_level(model.level_);
  for (FeltSet& set : sets_) set.cell = model.find(set.id)->cell;
}

void Felt::tidy() {
  if (const auto tidied = in_tidy_rows(sets_, grid_)) {
    sets_.clear();
    for (const FeltSet& set : *tidied) add(set);
  }
}

void Felt::arrange_as(std::vector<FeltSet> layout) {
  if (layout.empty()) return;
  arranged_ = true;
  std::vector<FeltSet> rest = std::exchange(sets_, {});
  for (const bool only_the_same : {true, false}) {
    for (const FeltSet& set : std::exchange(rest, {})) {
      const auto likeness = [&](const FeltSet& old) {
        return (2 * tiles_in_common(set, old)) - std::max(set.size(), old.size());
      };
      const auto old = std::ranges::max_element(layout, {}, likeness);
      if (old == layout.end() || likeness(*old) < (only_the_same ? set.size() : 0)) {
        rest.push_back(set);
        continue;
      }
      while (!grid_.holds(old->cell + (old->size() - 1)) && (grids_.comfortable(level_ + 1) || !grids_.measured()))
        set_level(level_ + 1);
      put(set.id, set.pieces, old->cell);
      layout.erase(old);
    }
  }
  for (const FeltSet& set : rest) put(set.id, set.pieces, std::nullopt);
}

void Felt::add(FeltSet set) { sets_.insert(std::ranges::lower_bound(sets_, set.id, {}, &FeltSet::id), std::move(set)); }

bool Felt::place(const FeltSet& set, bool anywhere) {
  const auto slide_into = [&](int row) {
    return slide_aside(sets_, grid_, {row, set.cell.column}, set.size(), set.cell.column);
  };
  std::optional<Cell> cell = anywhere ? free_cell(set.size()) : slide_into(set.cell.row);
  if (!cell) cell = nearest_clear(sets_, grid_, set.cell, set.size());
  for (int row = 0; !cell && row < grid_.rows; ++row) cell = slide_into(row);
  if (cell) add({set.id, *cell, set.pieces});
  return cell.has_value();
}

bool Felt::refit(int level) {
  const Felt before = *this;
  set_level(level);
  sets_.clear();
  std::vector<FeltSet> homeless;
  for (const FeltSet& set : in_reading_order(before.sets_)) {
    const auto cell = slide_aside(sets_, grid_, set.cell, set.size(), grid_.columns);
    cell ? add({set.id, *cell, set.pieces}) : homeless.push_back(set);
  }
  if (std::ranges::all_of(longest_first(homeless), [&](const FeltSet& set) { return place(set, false); })) return true;
  const auto packed = packed_tightly(before.sets_, grid_);
  sets_.clear();
  if (!packed) *this = before;
  for (const FeltSet& set : packed.value_or(std::vector<FeltSet>())) add(set);
  return packed.has_value();
}

void Felt::set_level(int level) {
  level_ = level;
  grid_ = grids_.at(level);
}

void Felt::stay_in_middle(Grid before) {
  if (sets_.empty()) return;
  Cell first = sets_.front().cell;
  Grid used;
  for (const FeltSet& set : sets_) {
    first = {std::min(first.row, set.cell.row), std::min(first.column, set.cell.column)};
    used = {std::max(used.rows, set.cell.row + 1), std::max(used.columns, set.cell.column + set.size())};
  }
  const int down = std::max(-first.row, std::min((grid_.rows / 2) - (before.rows / 2), grid_.rows - used.rows));
  const int across =
      std::max(-first.column, std::min((grid_.columns / 2) - (before.columns / 2), grid_.columns - used.columns));
  for (FeltSet& set : sets_) set.cell = {set.cell.row + down, set.cell.column + across};
}

int Felt::cells_used() const { return static_cast<int>(pieces().size() + sets_.size()); }

int Felt::level_for_load() const {
  const int used = cells_used();
  const auto crowded = [&](int level) {
    const bool sparing = grids_.style().large_tiles || !grids_.comfortable(level + 1);
    return used * 100 > grids_.at(level).cells() * (sparing ? 92 : 75);
  };
  int level = 0;
  while (crowded(level)) ++level;
  return level;
}

bool Felt::holds_all() const {
  return std::ranges::all_of(sets_, [&](const FeltSet& set) { return grid_.holds(set.cell + (set.size() - 1)); });
}

}  // namespace rummi::board
