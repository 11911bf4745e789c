#pragma once

// What makes some tiles a group or a run, what they are worth, and the order in which they are shown.

#include <optional>

#include "game/rules.hpp"
#include "game/tile.hpp"

namespace rummi::game {

inline constexpr int kSmallestSet = 3;

/// Order never matters to these three.
bool is_group(TileSpan tiles);
bool is_run(TileSpan tiles, RunEnd end);
bool is_set(TileSpan tiles, RunEnd end);

/// The places in a run count from 1. A 1 that follows the 13 is in place 14.
constexpr int last_place(RunEnd end) { return kHighestNumber + (end == RunEnd::one ? 1 : 0); }
constexpr int number_in(int place) { return place > kHighestNumber ? 1 : place; }

/// Why some tiles are not a set, as one would explain it to the player who laid them.
enum class Flaw : std::uint8_t { too_short, repeated_colour, repeated_number, gap, too_long, mixed };
std::optional<Flaw> flaw(TileSpan tiles, RunEnd end);

/// The number that the first tile stands for, where the tiles count upwards in one colour just as they lie.
/// They may be fewer than three.
std::optional<int> run_start(TileSpan tiles, RunEnd end);

/// Whether the tiles are a set just as they lie.
bool reads_as_set(TileSpan tiles, RunEnd end);

/// A valid set in the order of the reading that is worth most.
Tiles best_order(TileSpan set, RunEnd end);

/// A valid set as it lies if it reads as one, and otherwise put in order.
Tiles shown_order(TileSpan set, RunEnd end);

/// What a valid set adds to an opening, in the reading that is worth most.
int opening_worth(TileSpan set, const Rules& rules);

/// The same, for the reading that its order gives. The set must read as one.
int opening_worth_as_laid(TileSpan set, const Rules& rules);

}  // namespace rummi::game
