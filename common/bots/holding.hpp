#pragma once

// The levels that keep tiles back. A tile on their rack is as much use to them as one on the table, and none to their
// rivals. They play to win the match. Each gives the table that it wants, which is the old one where it draws.

#include "game/random.hpp"
#include "game/view.hpp"

namespace rummi::bots {

/// Strength 9. It holds back when the expert would, but never draws by choice three turns running.
game::Sets planners_table(const game::Position& position, const game::MatchView& match, game::Random& random);

/// It lays tiles only to open, to go out, or to shed points in time.
game::Sets experts_table(const game::Position& position, const game::MatchView& match, game::Random& random);

}  // namespace rummi::bots
