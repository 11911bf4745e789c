#pragma once

// Tiles as Rummi writes them: "R4 R5 J | K9 B9 Y9". typed_tiles.hpp reads this, and what people write.

#include <string>

#include "game/table.hpp"

namespace rummi::game {

std::string to_text(Tile tile);
std::string to_text(TileSpan tiles);
std::string to_text(const Sets& sets);

}  // namespace rummi::game
