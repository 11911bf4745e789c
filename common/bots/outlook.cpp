#include "bots/outlook.hpp"

#include <algorithm>
#include <cmath>

namespace rummi::bots {
namespace {

/// What each tile that a rival holds now is likely to cost them when the round ends.
constexpr int kPointsPerTile = 5;
/// Where rounds decide the match, the points that one of them counts as.
constexpr double kRoundWon = 150;

// A lead of one spread makes a player e times as likely to win as the rival. The spreads are those of the guess at the
// racks, and of each round still to come.
constexpr double kRackSpread = 8;
constexpr double kPenaltySpread = 16;
constexpr double kZeroSumSpread = 45;
constexpr double kRoundsSpread = 80;

double spread_of_round(const game::Rules& rules) {
  if (rules.match_winner == game::MatchWinner::rounds) return kRoundsSpread;
  return rules.scoring == game::Scoring::penalty ? kPenaltySpread : kZeroSumSpread;
}

double spread_of_rest(const game::Rules& rules, const game::MatchView& match) {
  const int rounds_left = std::max(0, rules.rounds - static_cast<int>(match.results.size()) - 1);
  return std::hypot(kRackSpread, spread_of_round(rules) * std::sqrt(rounds_left));
}

}  // namespace

Outlook::Outlook(const game::Rules& rules, const game::MatchView& match)
    : rules_(rules),
      round_(match.round),
      standings_(game::standings(match.results, static_cast<int>(round_.rack_sizes.size()), rules)),
      spread_(spread_of_rest(rules, match)) {}

double Outlook::after_going_out() const { return after(round_.mover, 0); }

double Outlook::after_losing(int points) const {
  double chance = 0;
  double weights = 0;
  for (int seat = 0; seat < std::ssize(round_.rack_sizes); ++seat) {
    if (seat == index(round_.mover)) continue;
    // The smaller a rack, the likelier it is to be the one that empties.
    const double weight = 1.0 / round_.rack_sizes[seat];
    chance += weight * after(game::seat_at(seat), points);
    weights += weight;
  }
  return chance / weights;
}

double Outlook::after(game::Seat winner, int movers_points) const {
  const int mover = index(round_.mover);
  std::vector<int> worths = round_.rack_sizes;
  for (int& worth : worths) worth *= kPointsPerTile;
  // A worth of 0 would mean going out, though a joker may be worth nothing.
  worths[mover] = std::max(1, movers_points);
  worths[index(winner)] = 0;
  const game::RoundResult result = game::score_round(std::vector<game::Tiles>(worths.size()), rules_, worths);

  const int better = rules_.scoring == game::Scoring::penalty ? -1 : 1;
  const auto total = [&](int seat) { return better * (standings_.totals[seat] + result.scores[seat]); };
  const auto won = [&](int seat) { return standings_.rounds_won[seat] + (seat == index(winner) ? 1 : 0); };
  double odds_against = 0;
  for (int rival = 0; rival < std::ssize(worths); ++rival) {
    if (rival == mover) continue;
    double lead = total(mover) - total(rival);
    if (rules_.match_winner == game::MatchWinner::rounds) {
      // Totals only break ties, so no lead in them makes up for a round.
      lead = kRoundWon * (won(mover) - won(rival) + (std::tanh(2 * lead / kRoundWon) / 2));
    }
    odds_against += std::exp(-lead / spread_);
  }
  return 1 / (1 + odds_against);
}

}  // namespace rummi::bots
