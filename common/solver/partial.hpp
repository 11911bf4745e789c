#pragma once

#include <algorithm>

#include "game/table.hpp"

namespace rummi::solver {

inline int jokers_in(game::TileSpan set) { return static_cast<int>(std::ranges::count(set, game::Tile::joker())); }

/// Some sets that are decided, and the tiles that are still to be arranged.
struct Partial {
  game::Sets fixed;
  game::TileCounts required;
  game::TileCounts optional;

  /// With one more set, made of required tiles as far as they go.
  Partial with(const game::Tiles& set) const {
    Partial next{fixed, required - game::TileCounts(set), optional - (game::TileCounts(set) - required)};
    next.fixed.push_back(set);
    return next;
  }

  Partial with_own(const game::Tiles& set) const {
    Partial next{fixed, required, optional - game::TileCounts(set)};
    next.fixed.push_back(set);
    return next;
  }

  /// With as many optional tiles required as it takes for the draft to hold all of `tiles`.
  Partial holding(const game::TileCounts& tiles) const {
    const game::TileCounts lacking = tiles - (game::tiles_of(fixed) + required);
    return {fixed, required + lacking, optional - lacking};
  }
};

}  // namespace rummi::solver
