#pragma once

// How many moves a play takes. A move carries one or more tiles from one place, the rack or a set, to one set. Where a
// set is divided, its largest part stays where it is, unless it joins a part that does.

#include "game/table.hpp"
#include "solver/arrange.hpp"

namespace rummi::solver {

/// The tiles that a set of the new table has from one place.
struct Part {
  static constexpr int kRack = -1;

  /// An index into the old table, or `kRack`.
  int from = kRack;
  /// An index into the new table.
  int to = 0;
  game::Tiles tiles;
  /// Every other part is a move.
  bool stays = false;
};

struct Route {
  /// In the order of `to`. Sets that are on both tables have none.
  std::vector<Part> parts;
  int moves = 0;
  /// How many tiles of the table those moves carry.
  int disturbed = 0;
};

/// Of identical tiles, decides which goes where: for the fewest moves, and then the fewest tiles disturbed. For a
/// table that is rebuilt from end to end, it settles for few. `after` must hold every tile of `before`.
Route route_between(const game::Sets& before, const game::Sets& after, Work& work);

}  // namespace rummi::solver
