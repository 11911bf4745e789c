#include "bots/holding.hpp"

#include <cmath>

#include "bots/danger.hpp"
#include "bots/outlook.hpp"
#include "solver/tidy.hpp"

namespace rummi::bots {
namespace {

using solver::Goal;

// These were tuned in the arena, on seeds from 1,000,000 up.

/// About how much likelier one more lap of holding back makes it to win the round.
constexpr double kGainOfHolding = 0.15;
/// The danger to this power is about the chance that a rival goes out within the lap.
constexpr double kDangerToChance = 1.5;
constexpr int kPointsOfDrawnTile = 7;
/// Below this danger, it opens with as little as it can.
constexpr double kTooLateToOpenSmall = 0.5;

/// The most tiles that strength 9 keeps out of a play. With more, it is too big a step up from `hard`.
constexpr std::size_t kReserve = 10;
constexpr std::uint32_t kPlaysOneLapIn = 3;

/// How a level holds back, when that is worth the risk.
struct Restraint {
  bool may_draw = true;
  /// The most tiles that it keeps out of a play.
  std::size_t reserve = game::kMostTiles;
};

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

/// Weighs the points that a rival's going out would catch on the rack against the better chance of going out first,
/// each by what it does to the chance of winning the match.
bool worth_holding(const game::Position& position, const game::MatchView& match, const solver::Play& play,
                   game::Random& random) {
  const double risk = danger(match.round, position.rules.run_end, random);
  if (!position.opened) return risk < kTooLateToOpenSmall;
  const Outlook outlook(position.rules, match);
  const int held = game::rack_worth(position.rack, position.rules);
  const double after_shedding = outlook.after_losing(held - game::rack_worth(play.laid, position.rules));
  const double loss = after_shedding - outlook.after_losing(held + kPointsOfDrawnTile);
  return std::pow(risk, kDangerToChance) * loss < kGainOfHolding * (outlook.after_going_out() - after_shedding);
}

game::Sets holders_table(const game::Position& position, const game::MatchView& match, Restraint restraint,
                         game::Random& random) {
  solver::Play play = solver::solve(position, Goal::points);
  if (play.laid.empty()) return position.table;
  if (may_hold_back(play, match.round) && worth_holding(position, match, play, random)) {
    if (position.opened && restraint.may_draw) return position.table;
    play = smaller_play(position, std::move(play), restraint.reserve);
  }
  return solver::tidy({position.rules, position.opened, position.table, play.laid}, Goal::points, play).after;
}

}  // namespace

game::Sets planners_table(const game::Position& position, const game::MatchView& match, game::Random& random) {
  // Counting laps spares it from remembering its draws.
  const auto lap = count(match.turn) / match.round.rack_sizes.size();
  return holders_table(position, match, {.may_draw = lap % kPlaysOneLapIn != 0, .reserve = kReserve}, random);
}

game::Sets experts_table(const game::Position& position, const game::MatchView& match, game::Random& random) {
  return holders_table(position, match, {}, random);
}

}  // namespace rummi::bots
