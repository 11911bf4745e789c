#include "solver/simplest.hpp"

#include <algorithm>

#include "solver/explain.hpp"
#include "solver/move_search.hpp"
#include "solver/moves.hpp"
#include "solver/tidy.hpp"

namespace rummi::solver {
namespace {

using game::Sets;

/// No play takes more, since no tile moves twice.
constexpr int kMostMoves = game::kMostTiles;
constexpr int kStepsToExplainSet = 30;

/// The sets of a route that take tiles from more than one old set or from the rack.
std::vector<PickedSet> built_sets(const Route& route) {
  std::vector<PickedSet> sets;
  for (auto part = route.parts.begin(); part != route.parts.end();) {
    const auto first = part;
    PickedSet set;
    for (; part != route.parts.end() && part->to == first->to; ++part) {
      for (const game::Tile tile : part->tiles)
        set.push(Pick::of(tile.face(), part->from == Part::kRack ? kRackPile : part->from));
    }
    if (part - first > 1 || !first->stays) sets.push_back(set);
  }
  return sets;
}

Bits table_piles_of(const PickedSet& set) {
  Bits piles = 0;
  for (const Pick pick : set) piles |= bit(pick.pile);
  return piles & ~bit(kRackPile);
}

/// The sets less `count` of them: the one at `first`, and those that share old sets with it where there are any.
std::vector<PickedSet> without_neighbours(std::vector<PickedSet> sets, std::size_t first, int count) {
  std::ranges::rotate(sets, sets.begin() + static_cast<std::ptrdiff_t>(first));
  for (Bits piles = 0; count > 0 && !sets.empty(); --count) {
    auto next = std::ranges::find_if(sets, [&](const PickedSet& set) { return (table_piles_of(set) & piles) != 0; });
    if (next == sets.end()) next = sets.begin();
    piles |= table_piles_of(*next);
    sets.erase(next);
  }
  return sets;
}

/// Tries one move, then two, and so on. Where that takes too long, it simplifies a known play a few sets at a time.
class Simplifier {
 public:
  Simplifier(const game::Position& position, const game::Table& table, const Purpose& purpose, Effort effort)
      : position_(position),
        table_(table),
        steps_(static_cast<std::int64_t>(effort)),
        search_(position, purpose, work_) {}

  /// False where `percent` of the work is spent with no proof.
  bool deepen(int percent) {
    for (; ruled_out_ < route_.moves; ++ruled_out_) {
      const auto visit = [this](const Sets& after) {
        consider(after);
        return ruled_out_ + 1;
      };
      if (!search_.run({}, ruled_out_ + 1, steps_ * percent / 100, visit)) return false;
    }
    return true;
  }

  void improve(int percent) {
    const std::int64_t last_step = steps_ * percent / 100;
    const auto visit = [this](const Sets& after) {
      consider(after);
      return route_.moves - 1;
    };
    std::vector<PickedSet> sets = built_sets(route_);
    for (int count = 1; count < std::ssize(sets) && work_.steps < last_step;) {
      const int moves = route_.moves;
      for (std::size_t first = 0; first < sets.size() && work_.steps < last_step; ++first) {
        search_.run(without_neighbours(sets, first, count), route_.moves - 1,
                    std::min(last_step, work_.steps + (steps_ / 30)), visit);
        sets = built_sets(route_);
      }
      if (route_.moves == moves) ++count;
    }
  }

  void consider(const Sets& after) {
    Route route = route_between(position_.table, after, work_);
    const auto order = std::pair(route.moves, route.disturbed) <=> std::pair(route_.moves, route_.disturbed);
    if (std::is_gt(order)) return;
    WorkedPlay play = explain(position_, table_, after, work_);
    work_.steps += kStepsToExplainSet * std::ssize(after);
    const auto difficulty = [](const WorkedPlay& it) { return std::pair(it.hardest, -std::ssize(it.laid)); };
    if (std::is_eq(order) && difficulty(play) >= difficulty(best_)) return;
    route_ = std::move(route);
    best_ = std::move(play);
  }

  WorkedPlay best() && {
    best_.fewest = !best_.steps.empty() && ruled_out_ + 1 >= route_.moves;
    return std::move(best_);
  }

 private:
  const game::Position& position_;
  const game::Table& table_;
  std::int64_t steps_;
  Work work_;
  MoveSearch search_;
  /// Every play in so many moves has been seen.
  int ruled_out_ = 0;
  Route route_{.moves = kMostMoves};
  WorkedPlay best_;
};

}  // namespace

WorkedPlay simplest_play(const game::Position& position, const game::Table& table, const Purpose& purpose,
                         const Play& known, Effort effort) {
  if (purpose.tiles > std::ssize(position.rack) ||
      !game::TileCounts(position.rack).holds(game::TileCounts(purpose.including)))
    return {};
  Simplifier simplifier(position, table, purpose, effort);
  if (simplifier.deepen(25)) return std::move(simplifier).best();
  if (purpose.served_by(known.laid)) {
    const Play tidied = tidy(position, Goal::tiles, known);
    simplifier.consider(purpose.served_by(tidied.laid) ? tidied.after : known.after);
  }
  simplifier.improve(85);
  simplifier.deepen(100);
  return std::move(simplifier).best();
}

WorkedPlay simplest_play(const game::Position& position, const game::Table& table, const Purpose& purpose,
                         Effort effort) {
  const Play most = solve(position, Goal::tiles);
  if (most.exact && std::ssize(most.laid) < std::max(purpose.tiles, 1)) return {};
  return simplest_play(position, table, purpose, most, effort);
}

WorkedPlay largest_play(const game::Position& position, const game::Table& table, Effort effort) {
  const Play most = solve(position, Goal::tiles);
  if (most.laid.empty()) return {};
  return simplest_play(position, table, {static_cast<int>(most.laid.size())}, most, effort);
}

}  // namespace rummi::solver
