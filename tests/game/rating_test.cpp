#include "game/rating.hpp"

#include <gtest/gtest.h>

namespace rummi::test {

using Numbers = std::vector<int>;

TEST(Rating, MovesByHowSurprisingTheResultWas) {
  EXPECT_EQ(game::ratings_after(Numbers{1000, 1000}, Numbers{1, 2}), (Numbers{1016, 984}));
  EXPECT_EQ(game::ratings_after(Numbers{1400, 1000}, Numbers{1, 2}), (Numbers{1403, 997}));
  EXPECT_EQ(game::ratings_after(Numbers{1400, 1000}, Numbers{2, 1}), (Numbers{1371, 1029}));
  EXPECT_EQ(game::ratings_after(Numbers{1000, 1000, 1000}, Numbers{1, 1, 3}), (Numbers{1008, 1008, 984}));
}

}  // namespace rummi::test
