#include "bots/holding.hpp"

#include "bots/danger.hpp"
#include "solver/tidy.hpp"

namespace rummi::bots {
namespace {

using solver::Goal;

// These were tuned in the arena, on seeds from 1,000,000 up.

/// The expert holds back while danger × (the points held + kDrawCost) is less than the worth of holding.
constexpr double kDrawCost = 30;
constexpr double kWorthOfHolding = 20;
/// Below this danger, it opens with as little as it can.
constexpr double kTooLateToOpenSmall = 0.5;

/// The most tiles that strength 9 could lay and does not.
constexpr std::size_t kReserve = 10;
/// Each draw adds a tile to its rack, so it need not remember its draws in order to play at least this often.
constexpr std::size_t kPlaysOneTurnIn = 3;

/// A part of the play with no tile to spare, unless that would keep back more than `most`. Jokers are kept first.
solver::Play smaller_play(game::Position position, solver::Play play, std::size_t most) {
  const game::Tiles whole(play.laid.rbegin(), play.laid.rend());
  for (const game::Tile tile : whole) {
    position.rack = game::without(play.laid, game::TileCounts({&tile, 1}));
    if (position.rack.size() == play.laid.size()) continue;
    solver::Play smaller = solver::solve(position, Goal::tiles);
    if (!smaller.laid.empty() && whole.size() - smaller.laid.size() <= most) play = std::move(smaller);
  }
  return play;
}

bool may_hold_back(const solver::Play& play, const game::RoundView& round) {
  return play.laid.size() < round.rack.size() && round.pool_size > std::ssize(round.rack_sizes);
}

game::Sets tidied(const game::Position& position, Goal goal, const solver::Play& play) {
  return solver::tidy({position.rules, position.opened, position.table, play.laid}, goal, play).after;
}

}  // namespace

game::Sets planners_table(const game::Position& position, const game::RoundView& round) {
  solver::Play play = solver::solve(position, Goal::tiles);
  if (play.laid.empty()) return position.table;
  if (may_hold_back(play, round)) {
    if (position.opened && position.rack.size() % kPlaysOneTurnIn != 0) return position.table;
    play = smaller_play(position, std::move(play), kReserve);
  }
  return tidied(position, Goal::tiles, play);
}

game::Sets experts_table(const game::Position& position, const game::RoundView& round, game::Random& random) {
  solver::Play play = solver::solve(position, Goal::points);
  if (play.laid.empty()) return position.table;
  if (may_hold_back(play, round)) {
    const double risk = danger(round, position.rules.run_end, random);
    const double stake = game::rack_worth(play.laid, position.rules) + kDrawCost;
    if (position.opened && risk * stake < kWorthOfHolding) return position.table;
    if (!position.opened && risk < kTooLateToOpenSmall)
      play = smaller_play(position, std::move(play), game::kMostTiles);
  }
  return tidied(position, Goal::points, play);
}

}  // namespace rummi::bots
