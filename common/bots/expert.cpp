#include "bots/expert.hpp"

#include "bots/danger.hpp"
#include "solver/tidy.hpp"

namespace rummi::bots {
namespace {

using solver::Goal;

// It holds back while danger × (the points held + kDrawCost) is less than kWorthOfHolding. Both are in points, and
// were tuned in the arena on seeds from 1,000,000 up.
constexpr double kDrawCost = 30;
constexpr double kWorthOfHolding = 20;

/// An opening with no tile to spare, which keeps back jokers before any other tile.
solver::Play smallest_opening(game::Position position, solver::Play play) {
  for (const game::Tile tile : game::Tiles(play.laid.rbegin(), play.laid.rend())) {
    position.rack = game::without(play.laid, game::TileCounts({&tile, 1}));
    if (position.rack.size() == play.laid.size()) continue;
    solver::Play smaller = solver::solve(position, Goal::tiles);
    if (!smaller.laid.empty()) play = std::move(smaller);
  }
  return play;
}

}  // namespace

game::Sets experts_table(const game::Position& position, const game::RoundView& round, game::Random& random) {
  solver::Play play = solver::solve(position, Goal::points);
  if (play.laid.empty()) return position.table;

  const bool goes_out = play.laid.size() == position.rack.size();
  const bool last_draws = round.pool_size <= std::ssize(round.rack_sizes);
  const double stake = game::rack_worth(play.laid, position.rules) + kDrawCost;
  if (!goes_out && !last_draws && danger(round, random) * stake < kWorthOfHolding) {
    if (position.opened) return position.table;
    play = smallest_opening(position, std::move(play));
  }
  return solver::tidy({position.rules, position.opened, position.table, play.laid}, Goal::points, play).after;
}

}  // namespace rummi::bots
