#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace rummi::game {

/// How well a computer plays. docs/computer-players.md describes each.
enum class Level : std::uint8_t { easy, medium, hard, expert };

inline constexpr std::array kLevels{Level::easy, Level::medium, Level::hard, Level::expert};

std::string_view name(Level level);
std::optional<Level> level_named(std::string_view text);

}  // namespace rummi::game
