#pragma once

// Moves as they are made on a table whose sets keep their indexes, and the technique that some of them amount to.

#include <span>

#include "game/rules.hpp"
#include "solver/moves.hpp"
#include "solver/technique.hpp"

namespace rummi::solver {

/// A set that is yet to be made, or is gone, is there with no tiles.
struct TableMove {
  /// Or `Part::kRack`.
  int from = Part::kRack;
  int to = 0;
  game::Tiles tiles;

  bool from_rack() const { return from == Part::kRack; }
  bool touches(int set) const { return from == set || to == set; }
  void make(game::Sets& table) const;
  /// The tiles may come back in another order.
  void take_back(game::Sets& table) const;
};

Technique technique_of(const game::Sets& before, std::span<const TableMove> step, game::RunEnd end);

}  // namespace rummi::solver
