#include "bots/expert.hpp"

#include "bots/danger.hpp"
#include "solver/tidy.hpp"

namespace rummi::bots {
namespace {

using solver::Goal;

// These were tuned in the arena, on seeds from 1,000,000 up.

/// It holds back while danger × (the points held + kDrawCost) is less than the worth of holding. That is by the number
/// of rivals: three or more build a table for each other, whatever it does.
constexpr double kDrawCost = 30;
constexpr std::array<double, game::kMostSeats> kWorthOfHolding{0, 20, 5, 0, 0, 0};
/// Below this danger, it opens with as little as it can.
constexpr double kTooLateToOpenSmall = 0.5;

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
  if (!goes_out && !last_draws) {
    const double worth = kWorthOfHolding.at(round.rack_sizes.size() - 1);
    const double stake = game::rack_worth(play.laid, position.rules) + kDrawCost;
    if (position.opened && worth > 0 && danger(round, random) * stake < worth) return position.table;
    if (!position.opened && danger(round, random) < kTooLateToOpenSmall)
      play = smallest_opening(position, std::move(play));
  }
  return solver::tidy({position.rules, position.opened, position.table, play.laid}, Goal::points, play).after;
}

}  // namespace rummi::bots
