#include "play/history/reviewed_match.hpp"

#include <algorithm>

namespace rummi::play {

void ReviewedMatch::open(PastMatch match, game::Seat first) {
  match_ = std::move(match);
  states_.clear();
  for (const PastRound& round : match_.rounds) {
    game::Match played{sheet().rules, static_cast<int>(sheet().players.size())};
    game::fold(played, round.deal);
    states_.push_back({played.round});
    for (const game::Turn& turn : round.turns) {
      game::fold(played, turn);
      states_.back().push_back(played.round);
    }
  }
  reviews_ = std::make_shared<std::vector<std::optional<review::MatchReview>>>(sheet().players.size());
  ++revision_;
  review(first);
}

game::Position ReviewedMatch::position(int round, int step, game::Seat seat) const {
  const game::Round& state = states_[round][step];
  return {sheet().rules, state.opened[index(seat)], game::sets_of(state.table), state.racks[index(seat)]};
}

const review::MatchReview* ReviewedMatch::review_of(game::Seat seat) const {
  const std::optional<review::MatchReview>& review = (*reviews_)[index(seat)];
  return review ? &*review : nullptr;
}

const review::OwnTurn* ReviewedMatch::judged(review::TurnIndex at) const {
  const review::MatchReview* review = review_of(turns(at.round)[at.turn].seat);
  if (review == nullptr) return nullptr;
  const auto turn = std::ranges::find(review->turns, at, &review::OwnTurn::at);
  return turn == review->turns.end() ? nullptr : &*turn;
}

const review::KeyMoment* ReviewedMatch::moment_at(review::TurnIndex at) const {
  const review::MatchReview* review = review_of(turns(at.round)[at.turn].seat);
  if (review == nullptr) return nullptr;
  const auto moment =
      std::ranges::find(review->moments, at, [](const review::KeyMoment& each) { return each.turn.at; });
  return moment == review->moments.end() ? nullptr : &*moment;
}

void ReviewedMatch::review(game::Seat seat) {
  reviewer_(task_for(match_, seat), [this, seat, wanted = std::weak_ptr(reviews_)](review::MatchReview found) {
    if (wanted.expired()) return;
    (*reviews_)[index(seat)] = std::move(found);
    ++revision_;
    const auto next = std::ranges::find_if(*reviews_, [](const auto& each) { return !each; });
    if (next != reviews_->end()) review(game::seat_at(next - reviews_->begin()));
  });
}

}  // namespace rummi::play
