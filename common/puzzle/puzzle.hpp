#pragma once

// Positions from real play in which the whole rack can be laid. Everyone must get the same puzzle from the same date,
// in every version, so nothing here depends on the computer players or on which of equal answers the solver gives.

#include <cstdint>

#include "game/judge.hpp"

namespace rummi::puzzle {

/// Days since 1 January 1970.
using Day = int;

/// A puzzle's difficulty is the fewest sets of the table that any solution changes.
inline constexpr int kEasiest = 2;
inline constexpr int kHardest = 8;

struct Puzzle {
  /// Under the family rules, for a player who has opened.
  game::Position position;
  /// One that changes as few sets as can be.
  game::Sets solution;
};

/// The easiest on a Monday, and one more on each day to Sunday.
int difficulty_on(Day day);
Puzzle of_day(Day day);
/// No seed gives a day's puzzle.
Puzzle for_practice(std::uint32_t seed, int difficulty);

/// Whether the draft is legal, and lays the whole rack.
bool solves(const game::Position& position, const game::Sets& draft);

}  // namespace rummi::puzzle
