#pragma once

// Tiles as people write them, in any letter case: "R5", "5r", "R3-7", "kry7", and "J", "joker" or "*". Spaces or commas
// part tiles, and "|", ";", " - " or a line end parts sets. An error is a sentence that names the cause.

#include <string>
#include <string_view>

#include "game/result.hpp"
#include "game/table.hpp"
#include "game/words.hpp"

namespace rummi::game {

/// Gives the small letter that a word such as "red" or "joker" stands for, and any other word as it is.
using Abbreviate = std::string (*)(std::string_view word);

Result<Sets, std::string> read_sets(std::string_view text, Abbreviate abbreviate = plain_word);
/// Ignores any division into sets.
Result<Tiles, std::string> read_tiles(std::string_view text, Abbreviate abbreviate = plain_word);

}  // namespace rummi::game
