#pragma once

// Tiles as people write them, in English or Spanish and in any letter case: "R5", "5r", "red 5", "5 rojo", "R3-7", and
// "J", "joker" or "*". Spaces or commas part tiles, and "|", ";", " - " or a line end parts sets. An error is a
// sentence that names the cause.

#include <string>
#include <string_view>

#include "game/result.hpp"
#include "game/table.hpp"

namespace rummi::game {

Result<Sets, std::string> read_sets(std::string_view text);
/// Ignores any division into sets.
Result<Tiles, std::string> read_tiles(std::string_view text);

}  // namespace rummi::game
