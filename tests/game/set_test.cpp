#include "game/set.hpp"

#include <gtest/gtest.h>

#include "kit/notation.hpp"

namespace rummi::test {

TEST(Set, IsJudgedWhateverItsOrder) {
  for (const char* set : {"R6 R4 R5", "R12 R13 J", "J J J", "K5 J Y5 B5"})
    EXPECT_TRUE(is_set(tiles(set), game::RunEnd::thirteen)) << set;
}

TEST(Set, SaysWhatIsWrongWithIt) {
  EXPECT_EQ(flaw(tiles("R4 R5"), game::RunEnd::thirteen), game::Flaw::too_short);
  EXPECT_EQ(flaw(tiles("R4 B4 R4"), game::RunEnd::thirteen), game::Flaw::repeated_colour);
  EXPECT_EQ(flaw(tiles("R4 R5 R5 R6"), game::RunEnd::thirteen), game::Flaw::repeated_number);
  EXPECT_EQ(flaw(tiles("R12 R13 R1"), game::RunEnd::thirteen), game::Flaw::gap);
  EXPECT_EQ(flaw(tiles("K4 R4 B4 Y4 J"), game::RunEnd::thirteen), game::Flaw::too_long);
  EXPECT_EQ(flaw(tiles("R4 B5 R6"), game::RunEnd::thirteen), game::Flaw::mixed);
}

TEST(Set, KeepsThePlayersOrderWhereThatReadsAsASet) {
  EXPECT_EQ(shown_order(tiles("J R5 R6"), game::RunEnd::thirteen), tiles("J R5 R6"));
  EXPECT_EQ(shown_order(tiles("Y5 K5 R5"), game::RunEnd::thirteen), tiles("Y5 K5 R5"));
  EXPECT_EQ(shown_order(tiles("R6 R4 R5"), game::RunEnd::thirteen), tiles("R4 R5 R6"));
  EXPECT_EQ(shown_order(tiles("R12 R13 J"), game::RunEnd::thirteen), tiles("J R12 R13"));
}

TEST(Set, CountsAJokerInTheReadingThatIsWorthMost) {
  const auto worth = [](const char* set) { return opening_worth(tiles(set), rules("boxed")); };
  EXPECT_EQ(worth("J R9 R10"), 30);
  EXPECT_EQ(worth("R5 J J"), 18);
  EXPECT_EQ(worth("R13 J J"), 39);
  EXPECT_EQ(worth("J J J"), 39);
  EXPECT_EQ(opening_worth(tiles("J R9 R10"), rules("family")), 19);
}

}  // namespace rummi::test
