#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace rummi::game {

/// How well a computer plays: a strength from 1 to 9, or the expert. docs/computer-players.md describes each. The
/// standings are stored by these numbers, so a new level goes at the end.
enum class Level : std::uint8_t { easy, medium, hard, expert, two, three, five, six, seven, nine };

/// From the weakest.
inline constexpr std::array kLevels{Level::easy, Level::two,   Level::three, Level::medium, Level::five,
                                    Level::six,  Level::seven, Level::hard,  Level::nine,   Level::expert};
inline constexpr int kHighestStrength = 9;

/// From 1; the expert's is one more than the highest.
int strength_of(Level level);
/// The nearest level that has a strength.
Level of_strength(int strength);

/// Its word if it has one, and otherwise its strength.
std::string_view name(Level level);
/// By its word or its strength.
std::optional<Level> level_named(std::string_view text);

}  // namespace rummi::game
