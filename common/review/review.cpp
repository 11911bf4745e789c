#include "review/review.hpp"

namespace rummi::review {
namespace {

Moment moment_of(const TurnReview& review) {
  const std::size_t held = review.position.rack.size();
  if (review.best.laid.size() == held && review.laid.size() < held) return Moment::could_go_out;
  if (review.turn.ending == game::Ending::time_out && review.turn.drawn > 0) return Moment::penalty;
  if (!review.position.opened && review.laid.empty() && !review.best.laid.empty()) return Moment::could_open;
  return Moment::none;
}

TurnReview review_turn(const game::Rules& rules, const game::Round& before, const game::Turn& turn,
                       const game::Round& after) {
  const int seat = index(turn.seat);
  TurnReview review{turn, {rules, before.opened[seat], game::sets_of(before.table), before.racks[seat]}};
  review.laid = game::without(before.racks[seat], game::TileCounts(after.racks[seat]));
  review.best = solver::solve(review.position, solver::Goal::tiles);
  // Where the solver's play is not proved the best, the player's own may be better.
  if (review.best.laid.size() < review.laid.size()) review.best = {review.laid, game::sets_of(after.table), false};
  review.moment = moment_of(review);
  return review;
}

}  // namespace

RoundReview review_round(const game::Rules& rules, int seats, const game::Deal& deal,
                         std::span<const game::Turn> turns) {
  game::Match match{rules, seats};
  game::fold(match, deal);
  RoundReview review{{match.round}, {}};
  for (const game::Turn& turn : turns) {
    game::fold(match, turn);
    review.turns.push_back(review_turn(rules, review.states.back(), turn, match.round));
    review.states.push_back(match.round);
  }
  return review;
}

}  // namespace rummi::review
