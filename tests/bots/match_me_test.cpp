#include "play/state/match_me.hpp"

#include <gtest/gtest.h>

#include "bots/computer.hpp"
#include "kit/notation.hpp"
#include "solver/solve.hpp"

namespace rummi::test {
namespace {

constexpr game::Seat kRival{1};

std::vector<play::Player> person_and_rival() {
  return {{"Ana"}, {.computer = true, .level = game::Level::medium, .match_me = true}};
}

game::RoundResult round_between(const std::array<game::Level, 2>& levels, game::Random& random) {
  game::Match match{{}, 2};
  for (fold(match, next_deal(match, random, solver::can_open)); match.in_play();) {
    const game::Seat seat = match.round.mover;
    const game::Move move = bots::choose_move({}, view_of(match, seat), levels.at(index(seat)));
    fold(match, *apply(match, seat, match.turn, move));
  }
  return match.results.at(0);
}

}  // namespace

// With RUMMI_PEOPLE=15 it prints the figures of docs/computer-players.md.
TEST(MatchMe, GivesEachStrengthAnEvenGameAfterTenRoundsAndMovesAStepAtATime) {
  const char* asked = std::getenv("RUMMI_PEOPLE");
  const int people = asked != nullptr ? std::stoi(asked) : 2;
  constexpr int kSettling = 10;
  constexpr int kCounted = 20;
  game::SeededRandom random(2028);
  for (int strength = 2; strength <= 8; ++strength) {
    double wins = 0;
    for (int person = 0; person < people; ++person) {
      std::vector<game::RoundResult> rounds;
      for (game::Level level = game::Level::medium; rounds.size() < kSettling + kCounted;) {
        rounds.push_back(round_between({game::of_strength(strength), level}, random));
        if (rounds.size() > kSettling && rounds.back().won_by(game::Seat{})) ++wins;
        const game::Level next = present_level(person_and_rival(), kRival, rounds, {});
        ASSERT_LE(std::abs(strength_of(next) - strength_of(std::exchange(level, next))), 1);
      }
    }
    std::cout << "strength " << strength << " wins " << wins / (people * kCounted) << '\n';
    EXPECT_NEAR(wins / (people * kCounted), 0.5, 0.1) << strength;
  }
}

}  // namespace rummi::test
