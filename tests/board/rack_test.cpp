#include <gtest/gtest.h>

#include "mat.hpp"

namespace rummi::test {

TEST(Rack, SortsByRunsByGroupsAndIntoReadySets) {
  Mat mat("", "R2 K9 R1 B9 R3 Y9 K4 B13");
  EXPECT_EQ(mat.rack_row(0), "K4 K9 . R1 R2 R3 . B9 B13 . Y9");
  mat.sort(board::Order::by_groups);
  EXPECT_EQ(mat.rack_row(0), "R1 . R2 . R3 . K4 . K9 B9 Y9 . B13");
  mat.sort(board::Order::ready_sets);
  EXPECT_EQ(mat.rack_row(0), "K9 B9 Y9");
  EXPECT_EQ(mat.rack_row(1), "R1 R2 R3 . . . . . . . . . . . . . K4 B13");
}

TEST(Rack, FindsReadySetsAmongNeighbours) {
  const Mat mat("", "K1 K4 K5 K6 K9 K10 K11 K12");
  EXPECT_EQ(faces(mat.several_from(mat.held("K5")[0])), tiles("K4 K5 K6"));
  EXPECT_EQ(faces(mat.several_from(mat.held("K12")[0])), tiles("K9 K10 K11 K12"));
  EXPECT_EQ(faces(mat.several_from(mat.held("K1")[0])), tiles("K1"));
}

TEST(Rack, KeepsItsArrangementAcrossTurnsAndRuns) {
  Mat mat("", "K1 K2 K3");
  mat.move(mat.held("K2"), {{board::Area::rack, {1, 3}}});
  mat.move(mat.held("K2"), mat.free_felt());
  mat.show({}, tiles("K1 K2 K3 J"));
  EXPECT_EQ(mat.rack_row(0), "K1 . K3");
  EXPECT_EQ(mat.rack_row(1), ". . . K2 . . . . . . . . . . . . . J");

  mat.set_space({1232, 366}, {912, 182}, {.large_tiles = true});
  EXPECT_EQ(mat.rack_row(1), ". . . K2 . . . . . . . . . . . . . J");

  Mat later("", "K1 K2 K3 J");
  later.arrange_rack(mat.rack().arrangement());
  EXPECT_EQ(later.rack_row(1), mat.rack_row(1));
  later.arrange_rack("99 7 -1 0 0 0 1 0 0 2 junk");
  EXPECT_EQ(later.rack().pieces().size(), 4U);
}

TEST(Rack, GrowsToHoldAHundredAndFourTilesInAnyOrder) {
  game::Tiles box = game::all_tiles(6);
  game::SeededRandom(1).shuffle(box);
  Mat mat("", "");
  for (std::size_t count = 1; count <= 104; ++count) {
    mat.show({}, {box.begin(), box.begin() + static_cast<int>(count)});
    mat.sort(static_cast<board::Order>(count % 3));
    ASSERT_EQ(mat.rack().cells().size(), count);
    for (const auto& [cell, piece] : mat.rack().cells()) ASSERT_TRUE(mat.rack().grid().holds(cell));
    EXPECT_TRUE(count > 30 || mat.rack().grid().rows == 2);
    EXPECT_LE(mat.rack().grid().rows, 5);
  }
}

TEST(Rack, IsAsThePlayerHadItAfterThePhoneIsTurnedAndTurnedBack) {
  const std::string dealt = "K1 K2 K3 K5 R5 B5 Y7 Y8 Y9 R11 R12 B13 B1 J";
  Mat mat("", dealt);
  const auto upright = [&] { mat.set_space({378, 400}, {340, 110}, {.touch = true}); };
  upright();
  mat.move(mat.held("J"), {{board::Area::rack, {0, 0}}});
  mat.move(mat.held("K2"), {{board::Area::rack, {1, 2}}});
  const auto by_hand = mat.rack().cells();
  const std::string saved = mat.rack().arrangement();
  // A phone passes through other sizes as it turns.
  mat.set_space({460, 250}, {460, 56}, {.touch = true});
  mat.set_space({640, 270}, {640, 56}, {.touch = true});
  ASSERT_NE(mat.rack().cells(), by_hand);
  EXPECT_EQ(mat.rack().arrangement(), saved);
  mat.show({}, tiles(dealt + " Y1"));
  upright();
  for (const auto& [cell, piece] : by_hand) EXPECT_EQ(mat.rack().cell_of(piece.id), cell);
  EXPECT_EQ(mat.rack().cells().size(), 15);
}

}  // namespace rummi::test
