#pragma once

// A hand that shows a beginner what to move next.

#include "board/geometry.hpp"

namespace rummi::play {

/// A tile, and the set that it is to be part of.
struct GuidedMove {
  game::Tile tile;
  game::Tiles set;
  /// The player is to rest on it, so that the rest of its run comes along.
  bool held = false;
};

struct Guide {
  /// With none, the player is to draw.
  std::vector<GuidedMove> moves;
  /// A legal play of so many tiles ends it.
  int enough = 1;
  /// The table's sets are out of bounds, as they are before an opening.
  bool own_sets_only = false;
};

/// The first of a guide's moves that is still to be made.
struct NextMove {
  int index = 0;
  board::Piece piece;
  /// Nothing for a new set.
  std::optional<game::SetId> onto;
};

/// The moves may have been made in any order. There is none once all are made, or the player has gone their own way.
std::optional<NextMove> next_move(const Guide& guide, const board::Board& board);

/// The moves that lay those sets, one tile at a time.
std::vector<GuidedMove> moves_to_lay(const game::Sets& sets);

/// The hand carries that face from one box to the other. They are empty where there is nothing to show.
struct HandShape {
  int face = 0;
  board::Box from;
  board::Box to;
  bool rests = false;
  RUMMI_FIELDS(face, from, to, rests)
};

HandShape hand_for(const NextMove& move, bool rests, const board::Board& board, const board::Geometry& geometry);

}  // namespace rummi::play
