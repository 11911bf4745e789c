#include "game/rating.hpp"

#include <gtest/gtest.h>

#include <cmath>

namespace rummi::test {

using Numbers = std::vector<int>;

TEST(Rating, MovesByHowSurprisingTheResultWas) {
  EXPECT_EQ(game::ratings_after(Numbers{1000, 1000}, Numbers{1, 2}), (Numbers{1016, 984}));
  EXPECT_EQ(game::ratings_after(Numbers{1400, 1000}, Numbers{1, 2}), (Numbers{1403, 997}));
  EXPECT_EQ(game::ratings_after(Numbers{1400, 1000}, Numbers{2, 1}), (Numbers{1371, 1029}));
  EXPECT_EQ(game::ratings_after(Numbers{1000, 1000, 1000}, Numbers{1, 1, 3}), (Numbers{1008, 1008, 984}));
}

TEST(Rating, ExpectsEachStrengthToWinSixToNineMatchesInTenAgainstTheOneBelow) {
  for (int strength = 2; strength <= game::kHighestStrength; ++strength) {
    const int gap = rating_of(game::of_strength(strength)) - rating_of(game::of_strength(strength - 1));
    EXPECT_NEAR(1 / (1 + std::pow(10, -gap / 400.0)), 0.75, 0.15) << strength;
  }
  EXPECT_GT(rating_of(game::Level::expert), rating_of(game::Level::nine));
}

}  // namespace rummi::test
