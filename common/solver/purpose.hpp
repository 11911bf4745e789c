#pragma once

#include "game/judge.hpp"

namespace rummi::solver {

/// What a play must do. The default is any legal play, which for a player who has not opened is an opening.
struct Purpose {
  /// The fewest tiles that it lays.
  int tiles = 1;
  /// Tiles of the rack that must be among them.
  game::Tiles including;

  RUMMI_FIELDS(tiles, including)

  static Purpose going_out(const game::Position& position) { return {static_cast<int>(position.rack.size())}; }

  bool served_by(game::TileSpan laid) const {
    return !laid.empty() && std::ssize(laid) >= tiles && game::TileCounts(laid).holds(game::TileCounts(including));
  }
};

}  // namespace rummi::solver
