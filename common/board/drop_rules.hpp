#pragma once

// What becomes of a set when pieces are dropped on it or pulled from it. Each function gives the sets that result.

#include <optional>

#include "board/piece.hpp"
#include "game/rules.hpp"

namespace rummi::board {

struct Aim {
  /// How many of the set's pieces lie to the left of the pointer.
  int position = 0;
  /// The piece under the pointer.
  std::optional<PieceId> on;
};

/// The pieces go to their right place; a duplicate splits a run; a tile on the joker that it replaces frees it.
std::vector<Pieces> drop_on_set(const Pieces& set, const Pieces& dropped, const Aim& aim, game::RunEnd end);

/// One set in order, or several where the pieces make several and no single one.
std::vector<Pieces> drop_on_felt(const Pieces& dropped, game::RunEnd end);

/// A run splits where pieces leave it, and any other set closes up.
std::vector<Pieces> pull_from_set(const Pieces& set, const Pieces& pulled, game::RunEnd end);

/// Whether the pieces are a set, or lack only more tiles to be one.
bool belong_together(const Pieces& pieces, game::RunEnd end);

}  // namespace rummi::board
