#include "puzzle/puzzle.hpp"

#include <gtest/gtest.h>

#include "kit/notation.hpp"
#include "puzzle/measure.hpp"

namespace rummi::test {

TEST(Puzzle, ChangesOneSetMoreEachDayFromMondayToSundayAndNeedsRearranging) {
  constexpr puzzle::Day kAMondayIn2027 = 20'822;
  for (int day = 0; day < 70; ++day) {
    const auto [position, solution] = puzzle::of_day(kAMondayIn2027 + day);
    SCOPED_TRACE(game::to_text(position.table));
    EXPECT_TRUE(puzzle::solves(position, solution));
    EXPECT_FALSE(puzzle::needs_only_adding(position));
    game::Sets changed = position.table;
    for (const game::Tiles& set : solution) {
      if (const auto same = std::ranges::find(changed, set); same != changed.end()) changed.erase(same);
    }
    EXPECT_EQ(changed.size(), 2 + (day % 7));
  }
}

TEST(Puzzle, TakesAnyLegalTableWithTheWholeRack) {
  const game::Position position = opened("family", "K1 K2 K3 | R1 R2 R3 | B1 B2 B3", "Y1 Y2 Y3");
  EXPECT_TRUE(puzzle::solves(position, sets("K1 K2 K3 | R1 R2 R3 | B1 B2 B3 | Y3 Y2 Y1")));
  EXPECT_TRUE(puzzle::solves(position, sets("K1 R1 B1 Y1 | K2 R2 B2 Y2 | K3 R3 B3 Y3")));
  EXPECT_FALSE(puzzle::solves(position, sets("K1 R1 B1 Y1 | K2 R2 B2 Y2 | K3 R3 B3")));
  EXPECT_FALSE(puzzle::solves(position, sets("K1 R1 B1 Y1 | K2 R2 B2 Y2 Y3 | K3 R3 B3")));
}

TEST(PuzzleMeasure, IsTheFewestSetsThatAnySolutionChanges) {
  const game::Position position = opened("family", "K1 K2 K3 K4 | R4 R5 R6 R7 | B9 B10 B11", "Y4");
  EXPECT_FALSE(puzzle::solution_changing(1, position));
  EXPECT_TRUE(puzzle::solution_changing(2, position));
  EXPECT_FALSE(puzzle::solution_changing(3, position));
}

}  // namespace rummi::test
