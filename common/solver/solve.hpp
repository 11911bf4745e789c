#pragma once

// The best legal play in a position, under every option of the rules.

#include "game/judge.hpp"
#include "solver/arrange.hpp"

namespace rummi::solver {

enum class Goal : std::uint8_t { tiles, points };

Weights weights_for(Goal goal, const game::Rules& rules);

struct Play {
  /// From the rack; none where there is no legal play.
  game::Tiles laid;
  game::Sets after;
  /// False where a better play was neither found nor ruled out. That takes `joker_reuse = new_set`, locked sets or a 1
  /// after the 13.
  bool exact = true;

  RUMMI_FIELDS(laid, after, exact)
};

/// The table's sets must be valid, and the tiles together must fit in the 160-tile game. `after` is whatever valid
/// table came first: `tidy` makes it one that people can follow.
Play solve(const game::Position& position, Goal goal);

/// The same with less work, for a caller that has many positions. It matters only where a play may be inexact.
Play solve_within(std::int64_t steps, const game::Position& position, Goal goal);

/// False also where a play was neither found nor ruled out.
bool has_no_play(const game::Position& position);

bool can_open(game::TileSpan rack, const game::Rules& rules);

}  // namespace rummi::solver
