#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "kit/notation.hpp"
#include "solver/solve.hpp"

namespace rummi::test {
namespace {

game::Deal seeded_deal(const char* rules_text, int seats, int seed, std::optional<game::Seat> last_lead = {}) {
  game::SeededRandom random(seed);
  return deal(rules(rules_text), seats, last_lead, random, solver::can_open);
}

bool has_duplicate(game::TileSpan rack) {
  return std::ranges::any_of(rack,
                             [&](game::Tile tile) { return !tile.is_joker() && game::TileCounts(rack)[tile] > 1; });
}

}  // namespace

TEST(Deal, UsesTheLargerGameForFiveOrSixPlayers) {
  const game::TileCounts four(seeded_deal("family", 4, 1).order);
  const game::TileCounts five(seeded_deal("family", 5, 1).order);
  EXPECT_EQ(std::pair(four.size(), four[game::Tile::joker()]), std::pair(106, 2));
  EXPECT_EQ(std::pair(five.size(), five[game::Tile::joker()]), std::pair(160, 4));
}

TEST(Deal, RedrawsDuplicatesOnlyWhereTheRulesSaySo) {
  int boxed_duplicates = 0;
  for (int seed = 0; seed < 100; ++seed) {
    const game::Deal dealt = seeded_deal("family", 6, seed);
    for (int seat = 0; seat < 6; ++seat) EXPECT_FALSE(has_duplicate(dealt.rack(game::seat_at(seat))));
    boxed_duplicates += has_duplicate(seeded_deal("boxed", 6, seed).rack(game::Seat{})) ? 1 : 0;
  }
  EXPECT_GT(boxed_duplicates, 30);
}

TEST(Deal, IsStartedByTheFirstFromTheLeadWhoCanOpen) {
  std::set<int> leads;
  for (int seed = 0; seed < 100; ++seed) {
    const game::Deal dealt = seeded_deal("family", 3, seed);
    leads.insert(index(dealt.lead));
    game::Seat expected = dealt.lead;
    for (const int step : {2, 1, 0}) {
      const game::Seat seat = game::seat_at((index(dealt.lead) + step) % 3);
      if (solver::can_open(dealt.rack(seat), rules("family"))) expected = seat;
    }
    EXPECT_EQ(dealt.starter, expected) << seed;
  }
  EXPECT_EQ(leads.size(), 3U);
  EXPECT_EQ(seeded_deal("family", 3, 1, game::seat_at(2)).lead, game::seat_at(0));
}

TEST(Deal, IsStartedByTheHighestTileAndTiesDrawAgain) {
  int with_ties = 0;
  for (int seed = 0; seed < 200; ++seed) {
    const game::Deal dealt = seeded_deal("boxed", 4, seed);
    std::vector<std::vector<int>> numbers(4);
    for (const game::TurnedUp& shown : dealt.turned_up) {
      if (!shown.tile.is_joker()) numbers[index(shown.seat)].push_back(shown.tile.number());
    }
    const std::vector<int>& highest = *std::ranges::max_element(numbers);
    EXPECT_EQ(numbers[index(dealt.starter)], highest) << seed;
    EXPECT_EQ(std::ranges::count(numbers, highest), 1) << seed;
    with_ties += highest.size() > 1 ? 1 : 0;
  }
  EXPECT_GT(with_ties, 0);
}

}  // namespace rummi::test
