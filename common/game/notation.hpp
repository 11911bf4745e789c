#pragma once

// Tiles as Rummi writes them: "R4 R5 J | K9 B9 Y9". typed_tiles.hpp reads this, and what people write.

#include <string>

#include "game/table.hpp"

namespace rummi::game {

/// Reads the program's own pictures and lessons, which must be exactly in this notation.
Sets written_sets(std::string_view text);

std::string to_text(Tile tile);
std::string to_text(TileSpan tiles);
std::string to_text(const Sets& sets);

}  // namespace rummi::game
