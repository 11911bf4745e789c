#pragma once

// Codes that people read aloud and type, such as the six characters that name a room.

#include <optional>
#include <string>
#include <string_view>

#include "game/random.hpp"

namespace rummi::play {

/// Neither of any pair that people mix up is here: 0 O Q, 1 I L, 2 Z, 5 S, 6 G, 8 B, U V.
inline constexpr std::string_view kCodeLetters = "ACDEFHJKMNPRTWXY3479";
inline constexpr std::size_t kCodeLength = 6;
inline constexpr std::size_t kTransferCodeLength = 12;
/// That is 129 bits.
inline constexpr std::size_t kClubTokenLength = 30;
inline constexpr std::size_t kOperatorCodeLength = 24;
/// Of the password that a server makes for itself.
inline constexpr std::size_t kPasswordLength = 16;

std::string new_code(game::Random& random, std::size_t length = kCodeLength);

/// A code as someone typed it: in any case, and with spaces or dashes anywhere.
std::optional<std::string> read_code(std::string_view typed, std::size_t length);
inline std::optional<std::string> read_room_code(std::string_view typed) { return read_code(typed, kCodeLength); }

}  // namespace rummi::play
