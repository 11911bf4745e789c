#pragma once

// Tiles as text: "R4 R5 J | K9 B9 Y9". Reading takes them as people type them: in any letter case, R5 or 5R, J or
// joker, apart by spaces or commas, and sets apart by |, ; or line ends. An error is a sentence that names the cause.

#include <string>
#include <string_view>

#include "game/result.hpp"
#include "game/table.hpp"

namespace rummi::game {

Result<Sets, std::string> read_sets(std::string_view text);
/// Ignores any division into sets.
Result<Tiles, std::string> read_tiles(std::string_view text);

std::string to_text(Tile tile);
std::string to_text(TileSpan tiles);
std::string to_text(const Sets& sets);

}  // namespace rummi::game
