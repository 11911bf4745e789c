// What makes the table kind: plans, the log, tidying, help for one seat, company, and a match's end.

#include <QClipboard>
#include <QGuiApplication>

#include "at_the_table.hpp"
#include "inspection.hpp"

namespace rummi::test {

TEST_F(AtTheTable, APlanStaysOnTheDeviceOutlastsATurnAndBecomesTheDraftInOneClick) {
  start();
  ana_.click("draw");
  ana_.click("plan");
  wait_for("the plan", [&] { return ana_.text("news").starts_with("Your private plan"); });
  ana_.click("readySets");
  ana_.drag_set(ana_.held("K11"), ana_.free_felt(5));
  const std::string planned = ana_.table();
  inspect(ana_, "plan");
  EXPECT_FALSE(ana_.item("draw").isEnabled());

  beto().done("B8 B9 B10 B11");
  ana_.wait_for_turn();
  EXPECT_TRUE(beto().room().draft.sets.empty());
  EXPECT_EQ(ana_.table(), "B8 B9 B10 B11");
  ana_.choose("Use my plan");
  EXPECT_EQ(ana_.table(), "B8 B9 B10 B11 | " + planned);
  ana_.click("done");
  wait_for("the play", [&] { return beto().room().match.round.table.size() == 2; });
}

TEST_F(AtTheTable, TheLogHasEveryTurnAndAClickMarksWhatOneChanged) {
  start();
  for (const char* table : {"B8 B9 B10 B11", "B8 B9 B10 B11 B12"}) {
    ana_.click("draw");
    beto().done(table);
    ana_.wait_for_turn();
  }
  ana_.reopen();
  for (const char* button : {"unfinished", "log"}) ana_.click(button);
  EXPECT_EQ(marked(BoardModel::Changed), "B12");
  EXPECT_EQ(ana_.text("loggedTurn", 3), "1. You drew.");
  ana_.click("loggedTurn", 2);
  EXPECT_EQ(marked(BoardModel::PointedOut), "B8 B9 B10 B11");
}

TEST_F(AtTheTable, DrawingWithALegalDraftAsksFirst) {
  start();
  ana_.click("readySets");
  ana_.drag_set(ana_.held("K11"), ana_.free_felt(5));
  ana_.click("draw");
  ana_.click("bannerAction", 0);
  EXPECT_TRUE(ana_.board().legal());
  ana_.click("draw");
  ana_.click("bannerAction", 1);
  wait_for("the draw", [&] { return ana_.room().match.round.rack.size() == 15; });
}

TEST_F(AtTheTable, TheHostGivesOneSeatMoreTimeAndHintsAndEveryoneSeesIt) {
  User zoe("Zoe");
  zoe.join(server_, ana_.room().code);
  ana_.click("seat", 1);
  ana_.choose("Give 30 seconds more for each turn");
  wait_for("the time", [&] { return ana_.room().players[1].handicap.extra_seconds == 30; });
  ana_.choose("Give this seat hints");
  wait_for("Zoe to see it", [&] { return zoe.text("seatStatus", 1) == "+30 s, hints"; });
  for (const char* button : {"close", "start"}) ana_.click(button);
  zoe.item("hint");
  ana_.item("board");
  EXPECT_FALSE(ana_.sees("hint"));
}

TEST_F(AtTheTable, AReactionShowsAtTheSeatAndAnAbsentMoverGetsAMessageOrAStandIn) {
  start();
  beto().send(protocol::command::say(v1::PHRASE_LAUGH));
  EXPECT_EQ(ana_.item("shownReaction").property("name"), "laugh");
  beto().send(protocol::command::say(v1::PHRASE_NUDGE));
  EXPECT_EQ(ana_.text("verdict"), "<b>Beto</b> says that it is your turn.");

  ana_.click("draw");
  beto().disconnect();
  ana_.click("seat", 1);
  ana_.choose("Send a reminder");
  EXPECT_THAT(
      QGuiApplication::clipboard()->text().toStdString(),
      testing::AllOf(testing::StartsWith("<b>Beto</b>, it is your turn"), testing::HasSubstr(ana_.room().code)));
  ana_.click("seat", 1);
  ana_.choose(ana_.app().settings()->format("table.lend", {}));
  ana_.wait_for_turn();
}

TEST_F(AtTheTable, ASpectatorHasANameTakesAFreeSeatAndPicksALook) {
  User zoe("Zoe");
  zoe.join(server_, ana_.room().code, true);
  EXPECT_EQ(ana_.text("spectators"), "Watching: Zoe");
  zoe.click("bannerAction");
  zoe.click("seat", 1);
  zoe.click("picture", 2);
  zoe.click("colour", 4);
  wait_for("Ana to see it",
           [&] { return ana_.room().seats() == 2 && ana_.room().players[1].look == play::Look{3, 5}; });
  EXPECT_EQ(ana_.item("seat", 1).parentItem()->property("picture"), "fish");
}

TEST_F(AtTheTable, ALatecomerIsGivenAComputersSeatBetweenRounds) {
  ana_.click("addComputer");
  ana_.click("seat", 1);
  ana_.choose("Match me");
  wait_for("the level", [&] { return ana_.room().players[1].match_me; });
  ana_.click("close");
  ana_.app().room()->rules->edit(rules("boxed rounds=2"));
  start_with_deal(server_, ana_, rigged_deal({"", "Y1 Y2 Y3 Y4 Y5 Y6 Y7 Y8 B8 B9 B10 B11 B12 B13"}));
  User zoe("Zoe");
  zoe.join(server_, ana_.room().code, true);
  zoe.click("seat", 1);
  zoe.choose("Ask for this seat");
  while (ana_.room().phase() == play::Phase::playing) {
    const game::TurnNumber turn = ana_.room().match.turn;
    if (ana_.room().may_move()) ana_.click("draw");
    wait_for("the next turn",
             [&] { return ana_.room().match.turn != turn || ana_.room().phase() != play::Phase::playing; });
  }
  ana_.choose("Give the seat");
  wait_for("Zoe to be seated", [&] { return zoe.room().seat == game::seat_at(1); });
  EXPECT_EQ(ana_.room().players[1].from_round, 2);
}

TEST_F(AtTheTable, ARunEndsInAOneAndAJokersSetIsLockedWhereTheRoomSaysSo) {
  ana_.click("namedRules", 2);
  wait_for("the preset", [&] { return ana_.room().rules == rules("modern"); });
  ana_.app().room()->rules->edit(rules("modern one_after_13=true joker_sets=locked"));
  beto_.emplace(server_, "Beto", ana_.room().code);
  start_with_deal(server_, ana_, rigged_deal({"K11 K12 K13 K1 B10", "B8 B9 B10 J B12 B13"}));
  ana_.wait_for_turn();
  ana_.drag(ana_.held("K11"), ana_.free_felt(5));
  for (const char* face : {"K12", "K13", "K1"}) ana_.drag(ana_.held(face), ana_.lying("K11"));
  EXPECT_EQ(ana_.table(), "K11 K12 K13 K1");
  ana_.click("done");
  beto().done("K11 K12 K13 K1 | B8 B9 B10 J B12 B13");
  ana_.wait_for_turn();
  ana_.drag(ana_.held("B10"), ana_.lying("B9"));
  ana_.click("done");
  EXPECT_THAT(ana_.text("refusal"), testing::StartsWith("A set with a joker must stay whole"));
}

TEST_F(AtTheTable, AMatchEndsOnAPodiumWithItsBestPlayAPictureTheTableAndTheReplay) {
  start("boxed rounds=1");
  ana_.click("draw");
  beto().done("Y1 Y2 Y3 Y4 Y5 Y6 Y7 Y8 | B8 B9 B10 B11 B12 B13");
  ana_.item("goingOut");
  EXPECT_EQ(ana_.text("bestPlay"), "The best play: <b>Beto</b> laid the 14 marked tiles");
  EXPECT_EQ(ana_.items("markedTile").size(), 14);
  EXPECT_THAT(ana_.text("ownResult"), testing::StartsWith("Your place: 2 of 2"));
  EXPECT_EQ(ana_.items("trophy").size(), 1);
  EXPECT_EQ(ana_.items("podiumStep").size(), 2);

  ana_.click("share");
  const QImage picture(QString::fromStdString(ana_.notice()).section('\n', -1));
  EXPECT_GT(picture.width(), 800);
  EXPECT_EQ(QGuiApplication::clipboard()->image().size(), picture.size());

  ana_.click("finalTable");
  EXPECT_EQ(ana_.table(), "Y1 Y2 Y3 Y4 Y5 Y6 Y7 Y8 | B8 B9 B10 B11 B12 B13");
  for (const char* button : {"backToScores", "replay", "watchReplay", "stepOn", "back", "back", "ready"})
    ana_.click(button);
  wait_for("Beto to be asked for a rematch", [&] { return beto().room().presence.ready.size() == 1; });
}

TEST(Comfort, TidyPutsRunsBeforeGroupsAndAFittingSetLightsUpUnlessThatIsOff) {
  User ana;
  ana.click("tutorial");
  const game::Table table{{game::SetId{1}, tiles("K7 R7 B7")}, {game::SetId{2}, tiles("R1 R2 R3")}};
  ana.deal({{}, true, sets_of(table), tiles("R4 K1")}, table);
  ana.click("tidy");
  EXPECT_LT(std::pair(ana.lying("R1").y(), ana.lying("R1").x()), std::pair(ana.lying("K7").y(), ana.lying("K7").x()));

  ana.click(ana.held("R4"));
  EXPECT_EQ(ana.items("fitting").size(), 1);
  ana.app().settings()->set("show_fits", false);
  EXPECT_FALSE(ana.sees("fitting"));
}

TEST(Comfort, RestingOnATileShowsItselfComingUnlessThatIsOff) {
  User ana;
  ana.click("tutorial");
  ana.deal({{}, true, {}, tiles("R4 R5 R6")}, {});
  for (const bool on : {false, true}) {
    ana.app().settings()->set("hold_to_pick", on);
    ana.press(ana.held("R4"));
    EXPECT_EQ(std::ranges::any_of(ana.board().table().scene().pieces, &play::PieceShape::holding), on);
    if (on) ana.item("holding");
    if (on) wait_for("the run", [&] { return ana.board().table().gesture().picked().size() == 3; });
    ana.release(ana.held("R4"));
    ana.key(Qt::Key_Escape);
  }
}

TEST(Comfort, APracticePuzzleGivesHintsUntilNoneIsLeft) {
  User ana;
  ana.click("puzzle");
  ana.choose("From my matches");
  EXPECT_FALSE(ana.item("draw").isEnabled());
  ana.choose("Practice");
  EXPECT_EQ(ana.text("puzzleTitle"), "Practice puzzle");
  for (int hint = 0; hint < 30 && ana.item("draw").isEnabled(); ++hint) ana.key(Qt::Key_H, Qt::ControlModifier);
  EXPECT_FALSE(ana.item("draw").isEnabled());
  ana.click("done");
  EXPECT_THAT(ana.text("puzzleResult"), testing::StartsWith("Solved in"));
}

TEST(Comfort, F11FillsTheScreenAndComesBack) {
  User ana;
  ana.key(Qt::Key_F11);
  EXPECT_EQ(ana.view().visibility(), QWindow::FullScreen);
  ana.key(Qt::Key_F11);
  EXPECT_EQ(ana.view().visibility(), QWindow::Windowed);
}

}  // namespace rummi::test
