#pragma once

// The six characters that name a room.

#include <optional>
#include <string>
#include <string_view>

#include "game/random.hpp"

namespace rummi::wire {

/// Neither of any pair that people mix up is here: 0 O Q, 1 I L, 2 Z, 5 S, 6 G, 8 B, U V.
inline constexpr std::string_view kCodeLetters = "ACDEFHJKMNPRTWXY3479";
inline constexpr std::size_t kCodeLength = 6;

std::string new_room_code(game::Random& random);

/// A code as someone typed it: in any case, and with spaces or dashes anywhere.
std::optional<std::string> read_room_code(std::string_view typed);

}  // namespace rummi::wire
