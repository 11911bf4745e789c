#include <gtest/gtest.h>

#include "seat_screen.hpp"

namespace rummi::test {

/// Ana and Beto have opened, and Ana plans during Beto's turn.
class Planning : public testing::Test {
 protected:
  Planning() {
    party_.start(rigged_deal({"Y11 Y12 Y13 Y10 B9 R7 R8 R9 B13", "B10 B11 B12 B13 K13 R13 Y10"}));
    party_[0].done("Y11 Y12 Y13");
    party_[1].done("Y11 Y12 Y13 | B10 B11 B12");
    party_[0].draw();
    ana_.emplace(party_, 0);
    ana_->room.turn().press_plan();
  }

  void add(const char* face, const char* to) { ana_->pointer.drag(ana_->pointer.held(face), ana_->pointer.lying(to)); }
  std::string use_plan() {
    EXPECT_EQ(outline(ana_->turn().plan_label), "plan.use");
    ana_->room.turn().press_plan();
    return ana_->pointer.table();
  }

  Party party_{2, "boxed"};
  std::optional<SeatScreen> ana_;
};

TEST_F(Planning, SendsNothingAndCannotEndATurn) {
  const std::size_t answers = party_[0].frames.size();
  ana_->pointer.lay("R7 R8 R9");
  ana_->room.turn().done();
  EXPECT_TRUE(ana_->turn().planning);
  EXPECT_EQ(ana_->prompt(), "plan.legal");
  EXPECT_EQ(party_[0].frames.size(), answers);
}

TEST_F(Planning, TakesInWhatOthersAddAndBecomesTheDraft) {
  add("B9", "B10");
  party_[1].done("Y11 Y12 Y13 | B10 B11 B12 B13");
  EXPECT_EQ(party_[1].table(), "Y11 Y12 Y13 | B10 B11 B12 B13");
  EXPECT_EQ(use_plan(), "Y11 Y12 Y13 | B9 B10 B11 B12 B13");
  EXPECT_EQ(ana_->prompt(), "board.legal");
  EXPECT_EQ(party_[1].table(), ana_->pointer.table());
}

TEST_F(Planning, DropsOnlyThePartThatNoLongerFits) {
  add("Y10", "Y11");
  ana_->pointer.lay("R7 R8 R9");
  party_[1].done("Y10 Y11 Y12 Y13 | B10 B11 B12");
  EXPECT_EQ(use_plan(), "Y10 Y11 Y12 Y13 | B10 B11 B12 | R7 R8 R9");
  EXPECT_EQ(ana_->device.last(play::Cue::Kind::judged), "plan.lost(tile.yellow(10))");
}

TEST_F(Planning, KeepsWhatThePlayerHasNotLaidYet) {
  ana_->pointer.lay("R7 R8 R9");
  party_[1].draw();
  add("B9", "B10");
  ana_->room.turn().done();
  party_.world.settle();
  party_[1].draw();
  EXPECT_EQ(use_plan(), "Y11 Y12 Y13 | B9 B10 B11 B12 | R7 R8 R9");
  EXPECT_EQ(ana_->device.count(play::Cue::Kind::judged), 0);
}

TEST(Plan, KeepsTheSetsOfABrokenPartThatCanStillBeMade) {
  // The group needs a tile of each run. The last set shares only the face of one with it.
  const play::Plan joined(table_of("R4 R5 R6 R7 | K7 K8 K9 K10"),
                          play::layout_of(table_of("R4 R5 R6 | K8 K9 K10 | R7 K7 B7 | R7 R8 R9")));
  EXPECT_EQ(game::to_text(
                sets_of(joined.carried_to(table_of("R4 R5 R6 R7 | K7 B7 Y7 | K8 K9 K10"), tiles("B7 R7 R8 R9"), {}))),
            "R4 R5 R6 R7 | K7 B7 Y7 | K8 K9 K10 | R7 R8 R9");
}

TEST_F(Planning, KeepsTheTilesThatStillFitTheirSet) {
  add("B9", "B10");
  add("B13", "B12");
  party_[1].done("Y11 Y12 Y13 | B10 B11 B12 B13");
  EXPECT_EQ(use_plan(), "Y11 Y12 Y13 | B9 B10 B11 B12 B13");
}

TEST_F(Planning, LeavesTheOtherSetsWhereTheyNowLie) {
  ana_->pointer.lay("R7 R8 R9");
  party_[1].draw();
  const board::Point before = ana_->pointer.lying("B10");
  ana_->pointer.press(before, {.several = true});
  ana_->pointer.release(ana_->pointer.cell(2, 6));
  const board::Point moved = ana_->pointer.lying("B10");
  ASSERT_GT((moved - before).length(), 0);
  use_plan();
  EXPECT_EQ((ana_->pointer.lying("B10") - moved).length(), 0);
}

TEST_F(Planning, CostsTheRackNoOrderAtAReopening) {
  ana_->room.turn().press_plan();
  ana_->pointer.drag(ana_->pointer.held("R9"), ana_->pointer.held("Y10"));
  const board::Point place = ana_->pointer.held("R9");
  ana_->room.turn().press_plan();
  ana_->pointer.lay("R7 R8 R9");
  const auto kept = ana_->device.kept;
  ana_.reset();
  ana_.emplace(party_, 0, kept);
  EXPECT_EQ((ana_->pointer.held("R9") - place).length(), 0);
}

TEST_F(Planning, OutlastsAReopeningAsTheLayoutDoes) {
  ana_->pointer.lay("R7 R8 R9");
  const board::Point place = ana_->pointer.lying("B10");
  const auto kept = ana_->device.kept;
  ana_.reset();
  ana_.emplace(party_, 0, kept);
  party_[1].draw();
  EXPECT_EQ(use_plan(), "Y11 Y12 Y13 | B10 B11 B12 | R7 R8 R9");
  EXPECT_EQ((ana_->pointer.lying("B10") - place).length(), 0);
}

TEST_F(Planning, IsNotDisturbedInMidDragByTheEndOfATurn) {
  const board::Point place = ana_->pointer.lying("B10");
  ana_->pointer.press(ana_->pointer.held("B9"), {});
  ana_->pointer.move_to(place);
  party_[1].done("Y11 Y12 Y13 | B10 B11 B12 B13");
  EXPECT_EQ(ana_->pointer.table(), "Y11 Y12 Y13 | B10 B11 B12");
  ana_->pointer.release(place);
  EXPECT_EQ(use_plan(), "Y11 Y12 Y13 | B9 B10 B11 B12 B13");
}

TEST(Finger, TapsThoughItDriftsAndDropsOnTheSetJustAboveWhereItBegan) {
  Party party(2, "boxed");
  party.start(rigged_deal({"Y10 Y11 Y12 Y13", ""}));
  SeatScreen ana(party, 0);
  Pointer& finger = ana.pointer;
  finger.press(finger.held("Y13"), {.touch = true});
  finger.release(finger.held("Y13") + board::Point{12, -12});
  finger.tap(finger.cell(1, 1), {.touch = true});
  for (const char* face : {"Y10", "Y11", "Y12"}) finger.tap(finger.held(face), {.touch = true});
  finger.tap(finger.cell(0, 0), {.touch = true});
  EXPECT_EQ(finger.table(), "Y13 | Y10 Y11 Y12");

  const board::Point start = finger.lying("Y13");
  finger.press(start, {.touch = true});
  finger.move_to(start + board::Point{0, -30});
  finger.release(start + board::Point{0, -10});
  EXPECT_EQ(finger.table(), "Y10 Y11 Y12 Y13");
}

TEST_F(Planning, CanPickSeveralTilesAndDropThemOnASetWithATap) {
  Pointer& finger = ana_->pointer;
  finger.pick_several(true);
  EXPECT_EQ(ana_->prompt(), "board.picking(0)");
  finger.tap(finger.held("B9"));
  finger.tap(finger.held("B13"));
  finger.tap(finger.lying("B11"));
  EXPECT_EQ(finger.table(), "Y11 Y12 Y13 | B9 B10 B11 B12 B13");
  finger.pick_several(true);
  finger.tap(finger.lying("B13"));
  finger.tap(finger.lying("Y13"));
  EXPECT_EQ(ana_->prompt(), "board.picking(2)");
  finger.tap(finger.cell(2, 6));
  EXPECT_EQ(finger.table(), "Y11 Y12 | B9 B10 B11 B12 | B13 Y13");
  EXPECT_FALSE(ana_->room.turn().table().status().picking_several);
}

}  // namespace rummi::test
