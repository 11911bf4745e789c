#include "bots/computer.hpp"

#include <algorithm>

#include "solver/tidy.hpp"

namespace rummi::bots {
namespace {

using game::Table;
using game::TableSet;
using game::TileCounts;

TileCounts tiles_in(const Table& table, game::SetId id) {
  const auto set = std::ranges::find(table, id, &TableSet::id);
  return set == table.end() ? TileCounts() : TileCounts(set->tiles);
}

/// Gathers the tiles that `wanted` lacks from the sets that will not keep them; the others come from the rack.
void build_set(Table& table, const TableSet& wanted, const Table& goal) {
  const TileCounts present = tiles_in(table, wanted.id);
  TileCounts lacking = TileCounts(wanted.tiles) - present;
  game::TableChange step{{wanted}};
  // Tiles that belong elsewhere wait at the end of the set until their own set is built.
  for (const game::Tile tile : (present - TileCounts(wanted.tiles)).tiles()) step.sets[0].tiles.push_back(tile);
  for (const TableSet& source : table) {
    const TileCounts spare = TileCounts(source.tiles) - tiles_in(goal, source.id);
    const TileCounts taken = spare - (spare - lacking);
    if (taken.empty()) continue;
    lacking = lacking - taken;
    step.sets.push_back({source.id, game::without(source.tiles, taken)});
  }
  table = game::changed(std::move(table), step);
}

}  // namespace

Plan plan_turn(const game::Rules& rules, const game::RoundView& round) {
  const game::Position position = game::position_of(rules, round, round.mover);
  const solver::Play play = solver::solve(position, solver::Goal::tiles);
  if (play.laid.empty()) return {};

  Plan plan{{game::Ending::done, game::change_to(round.table, solver::tidy(position, play))}};
  const Table goal = game::changed(round.table, plan.move.draft);
  Table table = round.table;
  for (const TableSet& set : plan.move.draft.sets) {
    if ((TileCounts(set.tiles) - tiles_in(table, set.id)).empty()) continue;
    build_set(table, set, goal);
    plan.drafts.push_back(game::change_between(round.table, table));
  }
  plan.drafts.back() = plan.move.draft;
  return plan;
}

}  // namespace rummi::bots
