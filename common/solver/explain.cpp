#include "solver/explain.hpp"

#include <algorithm>

#include "game/set.hpp"
#include "solver/step_order.hpp"

namespace rummi::solver {
namespace {

using game::Sets;
using game::Tiles;

/// With the tiles that it had still in their order where that can be, so that its jokers keep their meaning.
Tiles lengthened(Tiles set, game::RunEnd end) {
  for (Tiles turned = set; !turned.empty();) {
    if (game::reads_as_set(turned, end)) return turned;
    std::ranges::rotate(turned, turned.end() - 1);
    if (turned == set) return game::best_order(set, end);
  }
  return set;
}

class Explainer {
 public:
  Explainer(const game::Position& position, game::Table table)
      : position_(position), table_(std::move(table)), sets_(position.table) {
    for (const game::TableSet& set : table_) ids_.push_back(set.id);
  }

  WorkedPlay run(const Sets& after, Work& work) && {
    const Route route = route_between(position_.table, after, work);
    std::vector<TableMove> moves = moves_of(route, after.size());
    WorkedPlay play{.laid = (game::tiles_of(after) - game::tiles_of(position_.table)).tiles(), .moves = route.moves};
    for (const StepMoves& step : order_in_steps(position_, sets_, std::move(moves), work)) {
      play.steps.push_back(take(step));
      play.hardest = std::max(play.hardest, play.steps.back().technique);
    }
    return play;
  }

 private:
  std::vector<TableMove> moves_of(const Route& route, std::size_t sets_after) {
    constexpr int kNew = -1;
    std::vector<int> homes(sets_after, kNew);
    for (const Part& part : route.parts) {
      if (part.stays) homes[part.to] = part.from;
    }
    std::vector<TableMove> moves;
    for (const Part& part : route.parts) {
      if (homes[part.to] == kNew) homes[part.to] = make_room();
      if (!part.stays) moves.push_back({part.from, homes[part.to], part.tiles});
    }
    return moves;
  }

  int make_room() {
    int id = 0;
    while (std::ranges::count(ids_, static_cast<game::SetId>(id)) > 0) ++id;
    ids_.push_back(static_cast<game::SetId>(id));
    sets_.emplace_back();
    return static_cast<int>(sets_.size()) - 1;
  }

  PlayStep take(const StepMoves& moves) {
    const game::RunEnd end = position_.rules.run_end;
    PlayStep step{technique_of(sets_, moves, end)};
    for (const TableMove& move : moves) {
      move.make(sets_);
      std::ranges::copy(move.tiles, std::back_inserter(move.from_rack() ? step.from_rack : step.moved));
    }
    game::TableChange change;
    for (int set = 0; set < std::ssize(sets_); ++set) {
      const bool gives = std::ranges::count(moves, set, &TableMove::from) > 0;
      const bool gets = std::ranges::count(moves, set, &TableMove::to) > 0;
      if (!gives && !gets) continue;
      if (gives) step.sources.push_back(ids_[set]);
      if (gets) step.targets.push_back(ids_[set]);
      const bool opens = !position_.opened && set >= std::ssize(position_.table);
      sets_[set] = opens ? game::best_order(sets_[set], end) : lengthened(sets_[set], end);
      change.sets.push_back({ids_[set], sets_[set]});
    }
    step.table = table_ = game::changed(std::move(table_), change);
    return step;
  }

  const game::Position& position_;
  game::Table table_;
  /// The same sets by index, with an empty one for each that is gone or yet to come.
  Sets sets_;
  std::vector<game::SetId> ids_;
};

}  // namespace

WorkedPlay explain(const game::Position& position, const game::Table& table, const Sets& after, Work& work) {
  return Explainer(position, table).run(after, work);
}

WorkedPlay explain(const game::Position& position, const game::Table& table, const Sets& after) {
  Work work;
  return explain(position, table, after, work);
}

game::Table numbered(const Sets& sets) {
  game::Table table;
  for (const Tiles& set : sets) table.push_back({static_cast<game::SetId>(table.size()), set});
  return table;
}

}  // namespace rummi::solver
