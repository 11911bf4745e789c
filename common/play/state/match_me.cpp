#include "play/state/match_me.hpp"

#include <algorithm>

namespace rummi::play {

game::Level present_level(const std::vector<Player>& players, game::Seat seat,
                          std::span<const game::RoundResult> rounds, const game::Rules& rules) {
  game::Level level = players[index(seat)].level;
  if (!players[index(seat)].match_me) return level;
  const int better = rules.scoring == game::Scoring::penalty ? -1 : 1;
  for (int round = 0; round < std::ssize(rounds); ++round) {
    const auto merit = [&](int of) {
      return std::pair(rounds[round].won_by(game::seat_at(of)), better * rounds[round].scores[of]);
    };
    int lead = 0;
    for (int other = 0; other < std::ssize(players); ++other) {
      if (!players[other].is_person_in(round + 1) || merit(other) == merit(index(seat))) continue;
      lead += merit(other) > merit(index(seat)) ? 1 : -1;
    }
    level = game::of_strength(strength_of(level) + std::clamp(lead, -1, 1));
  }
  return level;
}

game::Level mean_level(const std::vector<Player>& players, game::Seat seat, std::span<const game::RoundResult> rounds,
                       const game::Rules& rules) {
  if (!players[index(seat)].match_me || rounds.empty()) return players[index(seat)].level;
  int sum = 0;
  for (std::size_t played = 0; played < rounds.size(); ++played)
    sum += strength_of(present_level(players, seat, rounds.first(played), rules));
  const auto count = static_cast<int>(rounds.size());
  return game::of_strength((sum + (count / 2)) / count);
}

}  // namespace rummi::play
