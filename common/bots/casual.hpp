#pragma once

// The levels that play as most people do. Each gives the table that it wants, which is the old one where it draws.

#include "game/judge.hpp"
#include "game/random.hpp"

namespace rummi::bots {

/// Its own sets, and tiles added to the ends of others.
game::Sets beginners_table(const game::Position& position);

/// It also borrows from a set or splits it, one set at a time, and overlooks some of the sets.
game::Sets regulars_table(const game::Position& position, game::Random& random);

}  // namespace rummi::bots
