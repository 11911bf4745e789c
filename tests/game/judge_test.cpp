#include <gtest/gtest.h>

#include "kit/notation.hpp"

namespace rummi::test {

using game::Refusal;

TEST(Opening, MayNotBorrowFromTheTable) {
  const auto turn = unopened("boxed", "K9 K10 K11 K12", "R12 B12");
  EXPECT_EQ(judge(turn, "K9 K10 K11 | K12 R12 B12"), Refusal::opening_touches_table);
}

TEST(Opening, AddsUpSeveralSetsUnlessOneMustDo) {
  const char* both = "R4 R5 R6 | K5 B5 Y5";
  EXPECT_EQ(judge(unopened("family", "", both), both), std::nullopt);
  EXPECT_EQ(judge(unopened("family opening_sets=one", "", both), both), Refusal::opening_too_low);
}

TEST(Opening, MustStillBeVisibleAfterPlayingOn) {
  const auto turn = unopened("family play_on_after_opening=true", "K7 K8 K9 | R1 R2 R3", "K10 K11 K12 R4");
  EXPECT_EQ(judge(turn, "K7 K8 K9 | K10 K11 K12 | R1 R2 R3 R4"), std::nullopt);
  EXPECT_EQ(judge(turn, "K7 K8 K9 K10 K11 K12 | R1 R2 R3 R4"), Refusal::opening_too_low);
}

TEST(Joker, NeverGoesToARack) { EXPECT_EQ(judge(opened("family", "R4 J R6", "R5"), "R4 R5 R6"), Refusal::tile_taken); }

TEST(Joker, OnceFreedNeedsANewSetOnlyInTheBoxedGame) {
  const char* table = "R4 J R6 | K1 K2 K3";
  EXPECT_EQ(judge(opened("family", table, "R5"), "R4 R5 R6 | K1 K2 K3 J"), std::nullopt);
  EXPECT_EQ(judge(opened("boxed", table, "R5"), "R4 R5 R6 | K1 K2 K3 J"), Refusal::joker_needs_new_set);
  EXPECT_EQ(judge(opened("boxed", table, "R5 B9 Y9"), "R4 R5 R6 | K1 K2 K3 | B9 Y9 J"), std::nullopt);
}

TEST(Notation, ReadsTilesAsPeopleTypeThem) {
  EXPECT_EQ(sets(" r4,5R  R6;\r\njoker\u00A0k9 9b |"), sets("R4 R5 R6 | J K9 B9"));
  EXPECT_EQ(game::read_sets("R4 R14").error(), "'R14' is not a tile: numbers go from 1 to 13");
  EXPECT_FALSE(game::read_sets("G4"));
}

}  // namespace rummi::test
