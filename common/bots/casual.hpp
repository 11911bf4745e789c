#pragma once

// The strengths that play as most people do. Each gives the table that it wants, which is the old one where it draws.
// A move is one handful of tiles taken from a set of the table.

#include "game/judge.hpp"
#include "game/random.hpp"

namespace rummi::bots {

/// Its own sets, and tiles added to the ends of others.
game::Sets beginners_table(const game::Position& position);

/// What a player sees to do with one set.
enum class Borrowing : std::uint8_t {
  /// One tile taken from a set that has no joker.
  one_plain_tile,
  /// That, or a joker freed.
  one_tile,
  anything
};

/// It also borrows from a set or splits it, one set at a time, and overlooks some of the sets.
game::Sets regulars_table(const game::Position& position, game::Random& random,
                          Borrowing borrowing = Borrowing::anything);

/// The best play where that takes at most so many moves, and otherwise what a regular sees.
game::Sets table_within(int moves, const game::Position& position, game::Random& random);

}  // namespace rummi::bots
