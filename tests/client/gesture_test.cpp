// Each gesture, as real input events in the real window.

#include <gtest/gtest.h>

#include <QTest>

#include "kit/notation.hpp"
#include "screen/user.hpp"

namespace rummi::test {

class Gesture : public testing::Test, protected User {
 protected:
  Gesture() { click("tutorial"); }

  void lay(const char* table_text, const char* rack) { deal(opened("family", table_text, rack), table_of(table_text)); }
  std::string rack() { return game::to_text(game::TileCounts(faces(board().table().board().rack().pieces())).tiles()); }

  void touch_drag(QPoint from, QPoint to) {
    static QPointingDevice* const kScreen = QTest::createTouchDevice();
    QTest::touchEvent(&view(), kScreen).press(0, from);
    for (const QPoint point : {(from + to) / 2, to}) QTest::touchEvent(&view(), kScreen).move(0, point);
    QTest::touchEvent(&view(), kScreen).release(0, to);
  }
};

TEST_F(Gesture, DragsPlaceSplitJoinAndFreeAJoker) {
  lay("R4 R5 R6 | B1 B2 B3 B4 B5 | K7 J K9", "R7 B3 K8 Y1");
  drag(held("R7"), lying("R4"));
  drag(held("B3"), lying("B1"));
  drag(held("K8"), lying("J"));
  drag(held("Y1"), free_felt());
  EXPECT_EQ(table(), "R4 R5 R6 R7 | B3 B4 B5 | K7 K8 K9 | B1 B2 B3 | J | Y1");

  lay("R1 R2 R3 R4 R5 R6 R7", "");
  drag(lying("R4"), free_felt());
  EXPECT_EQ(table(), "R1 R2 R3 | R5 R6 R7 | R4");
  drag(grip(lying("R6")), lying("R4"));
  EXPECT_EQ(table(), "R1 R2 R3 | R4 R5 R6 R7");
}

TEST_F(Gesture, AFingerDoesWhatTheMouseDoes) {
  lay("R4 R5 R6", "R7 K1 K2 K3");
  touch_drag(held("R7"), lying("R4"));
  touch_drag(grip(held("K2")), free_felt());
  EXPECT_EQ(table(), "R4 R5 R6 R7 | K1 K2 K3");
}

TEST_F(Gesture, HoldingOrShiftTakesTheTailOfARunOrAReadySet) {
  lay("R1 R2 R3 R4 R5 R6", "K1 K2 K3 K9");
  press(lying("R4"));
  wait_for("the tail to lift", [&] { return !board().table().gesture().picked().empty(); });
  move(free_felt());
  release(free_felt());
  drag(held("K2"), free_felt(), Qt::ShiftModifier);
  EXPECT_EQ(table(), "R1 R2 R3 | R4 R5 R6 | K1 K2 K3");
}

TEST_F(Gesture, ADoubleClickSelectsTheTail) {
  lay("R1 R2 R3 R4 R5 R6", "");
  QTest::mouseDClick(&view(), Qt::LeftButton, {}, lying("R4"));
  click(free_felt());
  EXPECT_EQ(table(), "R1 R2 R3 | R4 R5 R6");
}

TEST_F(Gesture, ABoxSelectsAndTheSelectionDragsTogether) {
  lay("", "K5 R5 B5 Y13");
  drag(held("K5") + QPoint(0, 80), held("B5"));
  drag(held("R5"), free_felt());
  EXPECT_EQ(table(), "K5 R5 B5");
}

TEST_F(Gesture, ClicksAloneMoveTiles) {
  lay("B4 B5 B6 B7", "K7 R7 B3");
  for (const QPoint point : {held("B3"), lying("B5")}) click(point);
  for (const QPoint point : {lying("B7"), held("K7"), held("R7"), free_felt()}) click(point);
  EXPECT_EQ(table(), "B3 B4 B5 B6 | B7 K7 R7");
}

TEST_F(Gesture, TheKeyboardPutsATileOnASetAndBack) {
  lay("B4 B5 B6", "B7");
  for (const Qt::Key each : {Qt::Key_Right, Qt::Key_Space, Qt::Key_Up, Qt::Key_Return}) key(each);
  EXPECT_EQ(table(), "B4 B5 B6 B7");
  EXPECT_TRUE(sees("focusRing"));
  key(Qt::Key_Backspace);
  EXPECT_EQ(rack(), "B7");
}

TEST_F(Gesture, UndoRedoAndStartOver) {
  lay("R4 R5 R6", "R7 R8");
  drag(held("R7"), lying("R4"));
  drag(held("R8"), lying("R4"));
  click("undo");
  key(Qt::Key_Z, Qt::ControlModifier);
  EXPECT_EQ(rack(), "R7 R8");
  click("redo");
  key(Qt::Key_Y, Qt::ControlModifier);
  EXPECT_EQ(rack(), "");
  click("startOver");
  EXPECT_EQ(table(), "R4 R5 R6");
}

TEST_F(Gesture, OnlyATileLaidInThisTurnGoesBackToTheRack) {
  lay("R4 R5 R6", "R7");
  const QPoint home = held("R7");
  drag(home, lying("R4"));
  drag(lying("R4"), home);
  EXPECT_EQ(text("refusal"), "Only tiles that you laid in this turn can go back to your rack.");
  drag(lying("R7"), home);
  EXPECT_EQ(table(), "R4 R5 R6");
}

TEST_F(Gesture, EachInvalidSetSaysWhatIsWrong) {
  lay("R4 R5 R6 | K1 B1 Y1", "R9 K1 B12");
  drag(held("R9"), lying("R4"));
  drag(held("K1"), lying("B1"));
  drag(held("B12"), free_felt());
  EXPECT_EQ(text("flaw", 0), "Has a gap");
  EXPECT_EQ(text("flaw", 1), "Same colour twice");
  EXPECT_EQ(text("flaw", 2), "2 more tiles");
}

TEST_F(Gesture, DropsLandWhereTheyLookWhenZoomedInALargeWindow) {
  resize(1920, 1080);
  lay("R4 R5 R6", "R7");
  const double before = item("piece").width();
  click("zoomIn");
  click("zoomIn");
  EXPECT_GT(item("piece").width(), before * 1.6);
  drag(held("R7"), lying("R6"));
  EXPECT_EQ(table(), "R4 R5 R6 R7");
  click("zoomOut");
  click("zoomOut");
  EXPECT_EQ(board().zoom(), 1);
  board().zoomAt(3, 1000, 250);
  EXPECT_TRUE(item("board").property("felt").toRectF().contains(item("board").mapFromScene(lying("R5"))));
}

TEST_F(Gesture, TheTutorialCanBeFinishedByDoingWhatItSays) {
  const auto finish_lesson = [&](int lesson) {
    click("done");
    ASSERT_EQ(app().tutorial()->lesson(), lesson + 1);
  };
  click("done");
  drag(held("R4"), free_felt());
  for (const char* tile : {"R5", "R6"}) drag(held(tile), lying("R4"));
  finish_lesson(1);
  for (const QPoint point : {held("K8"), held("B8"), held("Y8"), free_felt()}) click(point);
  finish_lesson(2);
  click("readySets");
  drag_set(held("B5"), free_felt());
  EXPECT_EQ(text("opening"), "Opening: 18 of 30");
  drag_set(held("K4"), free_felt());
  finish_lesson(3);
  drag(held("K6"), lying("K3"));
  drag(held("K9"), lying("B9"));
  finish_lesson(4);
  drag(lying("B7"), free_felt());
  for (const char* tile : {"K7", "R7"}) drag(held(tile), lying("B7"));
  finish_lesson(5);
  drag(held("Y5"), lying("Y3"));
  finish_lesson(6);
  for (const char* tile : {"R11", "K3", "B3"}) drag(held(tile), lying("J"));
  finish_lesson(7);
  press(lying("B7"));
  wait_for("the rest of the run", [&] { return board().table().gesture().picked().size() == 3; });
  move(free_felt());
  release(free_felt());
  drag(lying("B6"), free_felt());
  for (const char* tile : {"K6", "R6"}) drag(held(tile), lying("B6"));
  finish_lesson(8);
  click("draw");
  wait_for("the lesson of the clock", [&] { return app().tutorial()->lesson() == 10; });
  drag(held("K6"), lying("K3"));
  click("done");
  click("finish");
  EXPECT_TRUE(sees("playComputer"));
}

}  // namespace rummi::test
