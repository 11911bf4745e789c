#pragma once

// How the tiles of one number that runs have not taken make groups.

#include <algorithm>
#include <array>
#include <optional>

#include "game/table.hpp"

namespace rummi::solver {

inline constexpr int kMostJokers = 4;

/// By colour: how many tiles there are, and how many of those must be placed.
struct Spare {
  std::array<int, game::kColours> tiles{};
  std::array<int, game::kColours> required{};
};

/// The sets that use exactly so many jokers and the most tiles. There must be such sets.
game::Sets make_groups(int number, const Spare& spare, int jokers);

/// Groups care only how many colours have one tile, two or three. Those are digits in base 5, so the shape of a Spare
/// is the sum of those of its colours.
constexpr int spare_shape(int tiles, int required) {
  constexpr std::array kDigits{0, 1, 5, 25};
  return kDigits[tiles] + (125 * kDigits[required]);
}

inline constexpr int kShapes = 125 * 125;
inline constexpr std::int8_t kNoGroups = -1;

/// By shape and then by jokers used: how many tiles `make_groups` leaves out, or kNoGroups.
using LeftOutTable = std::array<std::array<std::int8_t, kMostJokers + 1>, kShapes>;
const LeftOutTable& left_out_of_groups();

}  // namespace rummi::solver
