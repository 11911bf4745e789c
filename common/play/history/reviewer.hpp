#pragma once

// How a match is reviewed without holding up the screen.

#include <functional>

#include "play/state/score_sheet.hpp"
#include "review/findings.hpp"
#include "review/own_turns.hpp"

namespace rummi::play {

struct ReviewTask {
  game::Rules rules;
  int seats = 0;
  game::Seat seat{};
  std::vector<review::PlayedRound> rounds;
  RUMMI_FIELDS(rules, seats, seat, rounds)

  review::MatchReview run() const;
};

/// Of the rounds that the seat's own player played.
ReviewTask task_for(const PastMatch& match, game::Seat seat);
/// False where the computer or someone else took some of the seat's turns, since nothing says which.
bool played_throughout(const Player& player);

/// It runs a task elsewhere, and calls back on the screen's thread.
using Reviewer = std::function<void(const ReviewTask&, std::function<void(review::MatchReview)>)>;

}  // namespace rummi::play
