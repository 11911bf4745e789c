#include "solver/steps.hpp"

#include <algorithm>

namespace rummi::solver {
namespace {

using game::Table;
using game::TableSet;
using game::TileCounts;

game::Tiles tiles_in(const Table& table, game::SetId id) {
  const auto set = std::ranges::find(table, id, &TableSet::id);
  return set == table.end() ? game::Tiles() : set->tiles;
}

/// Those of `tiles` that `wanted` has are in its order, and the others wait at the end for their own sets.
game::Tiles in_order_of(const game::Tiles& wanted, const TileCounts& tiles) {
  game::Tiles ordered = game::without(wanted, TileCounts(wanted) - tiles);
  std::ranges::copy((tiles - TileCounts(wanted)).tiles(), std::back_inserter(ordered));
  return ordered;
}

class StepFinder {
 public:
  StepFinder(const Table& before, const game::Sets& after)
      : table_(before), goal_(game::changed(before, game::change_to(before, after))) {}

  std::vector<Step> find() && {
    // First the sets that have nothing to give away, since they are valid as soon as they are complete.
    Table order = goal_;
    std::ranges::stable_partition(order, [this](const TableSet& set) { return spare_in(set.id).empty(); });
    for (const TableSet& wanted : order) {
      for (const TableSet& source : Table(table_)) {
        const TileCounts lacking = lacking_in(wanted);
        move(lacking - (lacking - spare_in(source.id)), source.id, wanted);
      }
      move(lacking_in(wanted), std::nullopt, wanted);
    }
    if (!steps_.empty()) steps_.back().table = goal_;
    return std::move(steps_);
  }

 private:
  TileCounts spare_in(game::SetId id) const {
    return TileCounts(tiles_in(table_, id)) - TileCounts(tiles_in(goal_, id));
  }
  TileCounts lacking_in(const TableSet& wanted) const {
    return TileCounts(wanted.tiles) - TileCounts(tiles_in(table_, wanted.id));
  }

  void move(const TileCounts& tiles, std::optional<game::SetId> from, const TableSet& wanted) {
    if (tiles.empty()) return;
    const TileCounts present(tiles_in(table_, wanted.id));
    game::TableChange change{{{wanted.id, in_order_of(wanted.tiles, present + tiles)}}};
    if (from) change.sets.push_back({*from, game::without(tiles_in(table_, *from), tiles)});
    table_ = game::changed(std::move(table_), change);
    steps_.push_back({in_order_of(wanted.tiles, tiles), from, wanted.id, table_});
  }

  Table table_;
  Table goal_;
  std::vector<Step> steps_;
};

}  // namespace

std::vector<Step> steps_to(const Table& before, const game::Sets& after) { return StepFinder(before, after).find(); }

}  // namespace rummi::solver
