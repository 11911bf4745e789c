#pragma once

#include <memory>

#include "play/history/reviewer.hpp"

namespace rummi::play {

/// A past match with the position after each turn, and each seat's review as soon as that has come.
class ReviewedMatch {
 public:
  explicit ReviewedMatch(Reviewer reviewer) : reviewer_(std::move(reviewer)) {}

  /// Its turns must be ones that the rules allow. That seat is reviewed first.
  void open(PastMatch match, game::Seat first);

  const ScoreSheet& sheet() const { return match_.summary; }
  int rounds() const { return static_cast<int>(states_.size()); }
  const std::vector<game::Turn>& turns(int round) const { return match_.rounds[round].turns; }
  /// After the deal, and then after each turn.
  const std::vector<game::Round>& states(int round) const { return states_[round]; }
  game::Position position(int round, int step, game::Seat seat) const;

  /// Both are null until the review has come, and for what it does not cover.
  const review::MatchReview* review_of(game::Seat seat) const;
  const review::OwnTurn* judged(review::TurnIndex at) const;
  /// Null for a turn that is not among its player's key moments.
  const review::KeyMoment* moment_at(review::TurnIndex at) const;
  /// It rises whenever a review has come.
  int revision() const { return revision_; }

 private:
  void review(game::Seat seat);

  Reviewer reviewer_;
  PastMatch match_;
  std::vector<std::vector<game::Round>> states_;
  /// By seat. A review that comes for an earlier match finds that one's gone.
  std::shared_ptr<std::vector<std::optional<review::MatchReview>>> reviews_;
  int revision_ = 0;
};

}  // namespace rummi::play
