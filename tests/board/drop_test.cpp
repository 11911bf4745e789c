#include <gtest/gtest.h>

#include "mat.hpp"

namespace rummi::test {
namespace {

std::string after_drop(const char* table, const char* tile, const char* onto, bool right_half = false) {
  Mat mat(table, tile);
  mat.move(mat.held(tile), mat.on(onto, right_half));
  return mat.text();
}

}  // namespace

TEST(Drop, AnywhereOnASetGoesToTheRightPlace) {
  EXPECT_EQ(after_drop("R4 R5 R6", "R7", "R4"), "R4 R5 R6 R7");
  EXPECT_EQ(after_drop("R4 R5 R6", "R3", "R6", true), "R3 R4 R5 R6");
  EXPECT_EQ(after_drop("R4 R5 R6", "R7 R3", "R5"), "R3 R4 R5 R6 R7");
  EXPECT_EQ(after_drop("J R5 R6", "R7", "R5"), "J R5 R6 R7");
  EXPECT_EQ(after_drop("R4 R5 R6", "R9", "R4"), "R4 R5 R6 R9");
}

TEST(Drop, AJokerGoesToTheNearerEndThatCanTakeIt) {
  EXPECT_EQ(after_drop("R4 R5 R6", "J", "R4"), "J R4 R5 R6");
  EXPECT_EQ(after_drop("R4 R5 R6", "J", "R6"), "R4 R5 R6 J");
  EXPECT_EQ(after_drop("R11 R12 R13", "J", "R13", true), "J R11 R12 R13");
}

TEST(Drop, ADuplicateSplitsTheRunAroundIt) {
  EXPECT_EQ(after_drop("R4 R5 R6 R7 R8", "R6", "R4"), "R4 R5 R6 | R6 R7 R8");
  EXPECT_EQ(after_drop("R4 R5 R6 R7 J", "R6", "R7"), "R4 R5 R6 | R6 R7 J");
  EXPECT_EQ(after_drop("R4 R5 R6 R7", "R4", "R7"), "R4 R5 R6 R7 | R4");
}

TEST(Drop, OnTheJokerThatItReplacesFreesIt) {
  EXPECT_EQ(after_drop("R4 J R6", "R5", "J"), "R4 R5 R6 | J");
  EXPECT_EQ(after_drop("K9 B9 J", "Y9", "J"), "K9 B9 Y9 | J");
  EXPECT_EQ(after_drop("K9 B9 J", "Y9", "B9", true), "K9 B9 J Y9");
  EXPECT_EQ(after_drop("K9 B9 R9 J", "Y9", "K9"), "K9 B9 R9 Y9 | J");
  EXPECT_EQ(after_drop("R4 J R6", "R7", "J"), "R4 J R6 R7");
}

TEST(Drop, OnFreeFeltMakesASetJustThere) {
  Mat mat("", "R6 R4 R5 K1 B1 Y1");
  mat.move(mat.held("R6 R4 R5"), mat.free_felt());
  EXPECT_EQ(mat.text(), "R4 R5 R6");
  EXPECT_EQ(mat.felt().sets()[0].cell, mat.free_felt().place.cell);
  mat.undo();
  mat.move(mat.rack().pieces(), mat.free_felt());
  EXPECT_EQ(mat.felt().sets().size(), 2U);
}

TEST(Drop, BesideASetJoinsItOnlyWhereTheyBelongTogether) {
  Mat mat("R4 R5 R6", "K1 R7");
  const board::Target beside{{board::Area::felt, mat.on("R6").place.cell + 1}};
  mat.move(mat.held("R7"), beside);
  mat.move(mat.held("K1"), {{board::Area::felt, beside.place.cell + 1}});
  EXPECT_EQ(mat.text(), "R4 R5 R6 R7 | K1");
}

TEST(Drop, NearAnUnfinishedSetIsNearEnough) {
  Mat mat("", "R4 R5 R6 R7");
  board::Target spot = mat.free_felt();
  for (const auto& [tile, columns] : {std::pair("R4", 2), {"R5", 1}, {"R6", 1}, {"R7", 0}}) {
    mat.move(mat.held(tile), spot);
    spot.place.cell.column += columns;
  }
  EXPECT_EQ(mat.text(), "R4 R5 R6 | R7");
}

TEST(Drop, ASetOnAnotherJoinsThem) {
  Mat mat("R7 R8 R9 | R4 R5 R6", "");
  mat.move(mat.lying("R4 R5 R6"), mat.on("R9", true));
  EXPECT_EQ(mat.text(), "R4 R5 R6 R7 R8 R9");
}

TEST(Pull, FromTheMiddleSplitsARunAndBothHalvesStay) {
  Mat mat("R1 R2 R3 R4 R5 R6 R7", "J");
  const board::Target hole = mat.on("R4");
  const board::Place five = mat.on("R5").place;
  mat.move(mat.lying("R4"), mat.free_felt());
  EXPECT_EQ(mat.text(), "R1 R2 R3 | R5 R6 R7 | R4");
  EXPECT_EQ(mat.on("R5").place, five);
  mat.move(mat.held("J"), hole);
  EXPECT_EQ(mat.text(), "R1 R2 R3 J R5 R6 R7 | R4");
}

TEST(Pull, TogetherWithAWholeSetLeavesEverySetItsOwnId) {
  Mat mat("K3 K4 K5 K6 K7 K8 K9", "R6 B6");
  mat.move(mat.held("R6 B6"), mat.free_felt());
  mat.move_to_new_set(mat.lying("R6 B6 K6"));
  EXPECT_EQ(game::changed({}, {mat.felt().table()}).size(), 3U);
}

TEST(Pull, FromAGroupClosesItUp) {
  Mat mat("K5 R5 B5 Y5", "");
  mat.move(mat.lying("R5"), mat.free_felt());
  EXPECT_EQ(mat.text(), "K5 B5 Y5 | R5");
}

TEST(Return, IsOnlyForTilesLaidInThisTurnOrTheirTwins) {
  Mat mat("R4 R5 R6", "R5");
  const board::Pieces old_five = mat.lying("R5");
  EXPECT_EQ(mat.put_back(old_five), board::MoveResult::stays_on_table);
  mat.move(mat.held("R5"), mat.free_felt());
  EXPECT_EQ(mat.put_back(old_five), board::MoveResult::done);
  EXPECT_EQ(mat.put_back(mat.lying("R5")), board::MoveResult::stays_on_table);
  EXPECT_TRUE(mat.laid().empty());
}

TEST(OthersTurn, AllowsArrangingTheRackAndNothingElse) {
  Mat mat("R4 R5 R6", "K1 K2 K3");
  mat.set_editable(false);
  EXPECT_EQ(mat.move(mat.held("K1"), mat.free_felt()), board::MoveResult::not_your_turn);
  EXPECT_EQ(mat.move(mat.held("K3"), {{board::Area::rack, {0, 0}}}), board::MoveResult::done);
  EXPECT_EQ(mat.rack_row(0), "K3 K1 K2");
}

TEST(OthersDraft, MovesTheSamePiecesAndPutsThemBack) {
  Mat mat("R4 R5 R6 R7 | K1 K2 K3", "");
  const std::vector<board::FeltSet> before = mat.felt().sets();
  const board::Pieces seven = mat.lying("R7");
  mat.show(table_of("R4 R5 R6 | K1 K2 K3 | K7 R7 B7"), {});
  EXPECT_EQ(mat.lying("R7"), seven);
  mat.show(table_of("R4 R5 R6 R7 | K1 K2 K3"), {});
  EXPECT_EQ(mat.felt().sets(), before);
}

TEST(Drop, AOneGoesAfterTheThirteenOnlyWhereTheRulesAllowIt) {
  Mat mat("R11 R12 R13", "R1");
  mat.set_run_end(rules("family one_after_13=true").run_end);
  mat.move(mat.held("R1"), mat.on("R11"));
  EXPECT_EQ(mat.text(), "R11 R12 R13 R1");
  EXPECT_EQ(after_drop("R11 R12 R13", "R1", "R11"), "R1 R11 R12 R13");
}

}  // namespace rummi::test
