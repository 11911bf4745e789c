#include "play/history/reviewer.hpp"

#include "review/match_review.hpp"

namespace rummi::play {

review::MatchReview ReviewTask::run() const { return review::review_match(rules, seats, seat, rounds); }

ReviewTask task_for(const PastMatch& match, game::Seat seat) {
  const Player& player = match.summary.players[index(seat)];
  ReviewTask task{match.summary.rules, static_cast<int>(match.summary.players.size()), seat};
  for (int round = 0; round < std::ssize(match.rounds); ++round) {
    if (player.computer || player.is_person_in(round + 1))
      task.rounds.push_back({round, match.rounds[round].deal, match.rounds[round].turns});
  }
  return task;
}

bool played_throughout(const Player& player) {
  // A latecomer's seat counts as lent for the rounds before theirs.
  return !player.left && player.shared_with.empty() && (!player.lent || player.from_round > 0);
}

}  // namespace rummi::play
