#pragma once

// The core of the solver, which knows what a set is and no other rule. docs/computer-players.md explains the method.

#include <array>
#include <optional>

#include "game/rules.hpp"
#include "game/table.hpp"

namespace rummi::solver {

/// What it costs to leave a tile out.
struct Weights {
  /// By number; the first is unused.
  std::array<int, game::kHighestNumber + 1> numbered{};
  int joker = 0;

  int of(const game::TileCounts& tiles) const;
};

/// Counts the choices that searches have tried. Whatever must stop in time stops by this and not by a clock, so that
/// it gives the same answer on every machine.
struct Work {
  std::int64_t steps = 0;
};

struct Arrangement {
  game::Sets sets;
  /// The weight of the optional tiles that are in no set.
  int loss = 0;
};

/// Valid sets that hold every required tile and the greatest weight of the optional ones. Nothing where there are no
/// such sets, or none that lose at most `most_loss`. The tiles together must fit in the 160-tile game.
std::optional<Arrangement> arrange(const game::TileCounts& required, const game::TileCounts& optional, game::RunEnd end,
                                   const Weights& weights, int most_loss, Work& work);

/// Whether some valid sets hold all these tiles.
bool all_fit(const game::TileCounts& tiles, game::RunEnd end);

}  // namespace rummi::solver
