// What a player sees and hears at the table of a real server.

#include <csignal>

#include "at_the_table.hpp"
#include "solver/solve.hpp"

namespace rummi::test {

using client::BoardModel;
using testing::HasSubstr;

TEST_F(AtTheTable, AnIllegalDraftGetsItsReasonAndALegalOneIsSeenLive) {
  start();
  ana_.drag(ana_.held("R1"), ana_.free_felt());
  wait_for("the draft to reach Beto", [&] { return beto().room().draft.sets.size() == 1; });
  ana_.click("done");
  EXPECT_EQ(ana_.text("refusal"), "Every set needs at least three tiles.");
  EXPECT_EQ(ana_.text("stake"), "Penalty: 3 tiles");
  EXPECT_EQ(ana_.text("draw"), "Put back and draw");
  ana_.click("undo");
  ana_.click("readySets");
  ana_.drag_set(ana_.held("K11"), ana_.free_felt());
  EXPECT_EQ(ana_.text("stake"), "At 0:00 your play stands");
  EXPECT_THAT(marked(BoardModel::Laid), HasSubstr("K11 K12 K13"));
}

TEST_F(AtTheTable, OthersDraftsMoveLiveAndWhatChangedIsMarked) {
  start();
  ana_.click("draw");
  beto().draft("Y1 Y2");
  wait_for("Beto's draft", [&] { return ana_.table() == "Y1 Y2"; });
  beto().done("B8 B9 B10 B11");
  ana_.wait_for_turn();
  EXPECT_EQ(marked(BoardModel::Drawn), "J");
  EXPECT_EQ(marked(BoardModel::Changed), "B8 B9 B10 B11");
  EXPECT_EQ(ana_.text("news"), "You drew. <b>Beto</b> laid 4 tiles.");
  ana_.click("draw");
  beto().done("B8 B9 B10 B11 B12");
  ana_.wait_for_turn();
  EXPECT_EQ(marked(BoardModel::Changed), "B12");
}

TEST_F(AtTheTable, TheLastTileAndRummyAreAnnouncedWithSoundsThatCanBeSwitchedOff) {
  start();
  std::vector<QString> sounds;
  QObject::connect(&ana_.window(), &client::Window::sounded, [&](const QString& sound) { sounds.push_back(sound); });
  ana_.click("draw");
  beto().done("Y1 Y2 Y3 Y4 Y5 Y6 Y7 Y8 | B8 B9 B10 B11 B12");
  EXPECT_EQ(ana_.text("announcement"), "<b>Beto</b> has one tile left!");
  EXPECT_THAT(sounds, testing::Contains("your_turn"));
  for (const char* button : {"menu", "settings", "alerts", "close"}) ana_.click(button);
  sounds.clear();
  ana_.click("draw");
  beto().done("Y1 Y2 Y3 Y4 Y5 Y6 Y7 Y8 | B8 B9 B10 B11 B12 B13");
  EXPECT_EQ(ana_.text("goingOut"), "Rummy!");
  EXPECT_EQ(ana_.text("outcome"), "<b>Beto</b> won round 1.");
  EXPECT_TRUE(sounds.empty());
}

TEST_F(AtTheTable, WhenTimeRunsOutInMidDragTheTileFliesHome) {
  start("boxed turn_seconds=4");
  EXPECT_TRUE(ana_.app().room()->clock->warning());
  ana_.drag(ana_.held("K11"), ana_.free_felt());
  ana_.press(ana_.held("R1"));
  ana_.move(ana_.free_felt());
  ASSERT_TRUE(ana_.board().dragging());
  wait_for("the penalty", [&] { return ana_.room().match.round.rack.size() == 17; });
  expect_every_tile_at_home();
  ana_.release(ana_.free_felt());
  EXPECT_EQ(ana_.table(), "");
}

TEST_F(AtTheTable, ADeadLinkIsNoticedInMidDragAndTheDraftAndRackComeBack) {
  static_assert(client::Timeouts{}.beforePing + client::Timeouts{}.forPong < 10'000);
  start();
  ana_.click("byGroups");
  const std::string arrangement = ana_.board().table().board().rack().arrangement();
  server_.process().signal(SIGSTOP);
  ana_.drag(ana_.held("K11"), ana_.free_felt());
  ana_.press(ana_.held("R1"));
  ana_.move(ana_.free_felt());
  ana_.item("offline");
  EXPECT_TRUE(ana_.board().dragging());
  ana_.board().letGo();
  ana_.release(ana_.free_felt());

  server_.restart();
  wait_for("the draft to reach Beto", [&] { return beto().room().draft.sets.size() == 1; });
  EXPECT_FALSE(ana_.sees("offline"));
  EXPECT_EQ(ana_.table(), "K11");
  ana_.click("undo");
  EXPECT_EQ(ana_.board().table().board().rack().arrangement(), arrangement);
  expect_every_tile_at_home();
}

TEST_F(AtTheTable, AServerThatIsStoppedSaysSo) {
  start();
  server_.process().signal(SIGTERM);
  EXPECT_THAT(ana_.text("offline"), HasSubstr("The server has been stopped"));
}

TEST_F(AtTheTable, ClosingTheAppKeepsSeatRackAndDraft) {
  start();
  ana_.click("byGroups");
  ana_.drag(ana_.held("K11"), ana_.free_felt());
  wait_for("the draft to reach Beto", [&] { return beto().room().draft.sets.size() == 1; });
  const std::string arrangement = ana_.board().table().board().rack().arrangement();
  ana_.reopen();
  ana_.click("unfinished");
  ana_.wait_for_turn();
  EXPECT_EQ(ana_.table(), "K11");
  EXPECT_EQ(ana_.board().table().board().rack().arrangement(), arrangement);
}

TEST_F(AtTheTable, APauseHidesTheTilesAndAnyoneResumes) {
  start();
  beto().send(protocol::command::set_pause(true));
  EXPECT_EQ(ana_.text("pauseStory"), "<b>Beto</b> has paused the match.");
  EXPECT_FALSE(ana_.sees("piece"));
  ana_.click("resume");
  ana_.item("piece", 13);

  server_.process().signal(SIGSTOP);
  beto().disconnect();
  server_.restart();
  EXPECT_THAT(ana_.text("pauseStory"), HasSubstr("Waiting for <b>Beto</b>"));
  ana_.click("resume");
  ana_.wait_for_turn();
}

TEST_F(AtTheTable, ChatIsPlainTextWithPhrasesAndMute) {
  start();
  beto().send(protocol::command::say("<img src='x'>"));
  wait_for("the unread count", [&] { return ana_.text("chat") == "Chat (1)"; });
  ana_.click("chat");
  ana_.click("phrase", 1);
  ana_.type("chatField", "¿Qué tal?");
  ana_.key(Qt::Key_Return);
  EXPECT_EQ(ana_.text("chatLine", 0), "<img src='x'>");
  EXPECT_EQ(ana_.text("chatLine", 1), "Good luck!");
  EXPECT_EQ(ana_.text("chatLine", 2), "¿Qué tal?");
  for (const char* button : {"muting", "muteAll", "muting"}) ana_.click(button);
  EXPECT_EQ(ana_.items("chatLine").size(), 2);
}

TEST_F(AtTheTable, SomeoneCanAskForASeatWhereNobodyMayWatch) {
  ana_.app().room()->allowSpectators(false);
  start();
  beto().disconnect();
  wait_for("Beto to go", [&] { return ana_.room().presence.connected.size() == 1; });
  User zoe("Zoe");
  const auto ask = [&] {
    zoe.join(server_, ana_.room().code);
    zoe.item("choice");
    EXPECT_FALSE(zoe.sees("confirm"));
    zoe.choose("Ask for the seat of <b>Beto</b>");
    wait_for("the request", [&] { return ana_.room().presence.claims.size() == 1; });
  };
  ask();
  EXPECT_THAT(zoe.notice(), HasSubstr("Ana has been asked"));
  wait_for("its withdrawal", [&] { return ana_.room().presence.claims.empty() && !zoe.sees("dialog"); });
  zoe.key(Qt::Key_Escape);
  ask();
  ana_.choose("Give the seat");
  wait_for("the seat", [&] { return zoe.sees("piece") && !zoe.sees("dialog"); });
  EXPECT_EQ(zoe.room().seat, game::seat_at(1));
}

TEST_F(AtTheTable, ASpectatorSeesTheTableAndNoRack) {
  start();
  User zoe("Zoe");
  zoe.join(server_, ana_.room().code);
  zoe.item("confirm");
  EXPECT_THAT(zoe.text("message"), HasSubstr("The match has begun"));
  zoe.click("confirm");
  ana_.drag(ana_.held("K11"), ana_.free_felt());
  zoe.item("piece");
  EXPECT_EQ(zoe.items("piece").size(), 1);
  EXPECT_FALSE(zoe.sees("done"));
}

TEST_F(AtTheTable, OneWhoWasAwayIsToldThatTheMatchWasAbandonedUntilTheNextBegins) {
  User zoe("Zoe");
  zoe.join(server_, ana_.room().code);
  ana_.item("seatName", 1);
  ana_.click("start");
  zoe.item("board");
  zoe.close();
  for (const char* button : {"menu", "abandon", "confirm"}) ana_.click(button);
  ana_.item("start");
  zoe.reopen();
  zoe.click("unfinished");
  wait_for("the news", [&] { return !zoe.app().notice()->text().isEmpty(); });
  EXPECT_THAT(zoe.text("message"), HasSubstr("The host ended it"));
  wait_for("the news to have the keys", [&] { return zoe.item("close").hasFocus(); });
  ana_.click("start");
  wait_for("the table", [&] { return zoe.app().page() == client::App::TablePage; });
  EXPECT_EQ(zoe.app().notice()->text(), "");
}

TEST_F(AtTheTable, TheHostLendsAnIdleSeatToTheComputer) {
  start("boxed turn_seconds=1");
  wait_for("two time-outs", [&] { return ana_.app().room()->offer()["story"].toString().contains("Beto"); });
  ana_.click("bannerAction");
  wait_for("the computer to open for Beto", [&] { return static_cast<bool>(ana_.room().match.round.opened[1]); });
}

TEST_F(AtTheTable, HouseRulesAreSavedByNameAndOfferedAgain) {
  ana_.click("allOptions");
  ana_.click("more");
  ana_.type("rulesName", "Los domingos");
  ana_.key(Qt::Key_Return);
  ana_.click("namedRules", 0);
  ana_.reopen();
  ana_.host_on(server_);
  EXPECT_EQ(ana_.text("namedRules", 3), "Los domingos");
  ana_.click("namedRules", 3);
  wait_for("the rules", [&] { return ana_.room().rules == rules("family rounds=5"); });
  User zoe("Zoe");
  zoe.join(server_, ana_.room().code);
  EXPECT_THAT(zoe.text("rulesSummary"), testing::StartsWith("Los domingos"));
}

TEST_F(AtTheTable, AHintComesInStagesGoesOnToTheLargestPlayAndTheRoomSeesIt) {
  ana_.click("allowHints");
  start();
  const std::size_t most =
      solver::solve(position_of(ana_.room().rules, ana_.room().match.round, {}), solver::Goal::tiles).laid.size();
  ana_.click("hint");
  wait_for("the first step", [&] { return ana_.text("prompt") == "There is a play. Can you find it?"; });
  EXPECT_EQ(marked(BoardModel::PointedOut), "");
  wait_for("Beto to see it", [&] { return beto().room().players[0].hints == 1; });

  ana_.click("hint");
  EXPECT_GE(tiles(marked(BoardModel::PointedOut)).size(), 3U);
  EXPECT_EQ(ana_.table(), "");
  ana_.click("hint");
  EXPECT_THAT(ana_.text("prompt"), testing::HasSubstr("New set: lay"));
  EXPECT_EQ(sets(ana_.table()).size(), 1U);
  while (ana_.item("hint").isEnabled()) ana_.key(Qt::Key_H, Qt::ControlModifier);
  wait_for("Beto to see the moves", [&] { return beto().room().draft == ana_.board().table().draft(); });
  ana_.click("done");
  wait_for("the turn", [&] { return ana_.room().match.round.rack.size() == 14 - most; });
  EXPECT_EQ(marked(BoardModel::PointedOut), "");
}

TEST_F(AtTheTable, AHintAsksBeforeItPutsADraftBackAndUndoRestoresAllOfIt) {
  ana_.click("allowHints");
  start();
  ana_.drag(ana_.held("R1"), ana_.free_felt());
  ana_.drag(ana_.held("K13"), ana_.free_felt());
  const std::string draft = ana_.table();
  ana_.click("hint");
  wait_for("the hint", [&] { return ana_.item("hint").isEnabled() && ana_.text("hint") != "Hint"; });
  for (int step = 0; step < 2; ++step) ana_.click("hint");
  EXPECT_EQ(ana_.table(), draft);
  EXPECT_EQ(ana_.text("hint"), "Put back and show me");
  ana_.click("hint");
  EXPECT_THAT(ana_.text("prompt"), testing::HasSubstr("New set: lay"));
  ana_.click("undo");
  EXPECT_EQ(ana_.table(), draft);
}

TEST_F(AtTheTable, AHintCanBeAskedAgainAfterItsLinkDied) {
  ana_.click("allowHints");
  start();
  server_.process().signal(SIGSTOP);
  for (const char* button : {"hint", "menu", "stepOut"}) ana_.click(button);
  server_.restart();
  ana_.click("unfinished");
  ana_.click("hint");
  wait_for("the hint", [&] { return ana_.text("prompt") == "There is a play. Can you find it?"; });
}

TEST_F(AtTheTable, TypingInChatGoesOnThroughAPauseAndARoundsEnd) {
  start();
  ana_.click("draw");
  ana_.click("chat");
  ana_.type("chatField", "a");
  beto().send(protocol::command::set_pause(true));
  ana_.item("pauseStory");
  ana_.key(Qt::Key_Space);
  ana_.key(Qt::Key_B);
  EXPECT_EQ(ana_.text("chatField"), "a b");
  beto().send(protocol::command::set_pause(false));
  beto().done("Y1 Y2 Y3 Y4 Y5 Y6 Y7 Y8 | B8 B9 B10 B11 B12 B13");
  ana_.item("outcome");
  ana_.key(Qt::Key_Space);
  ana_.key(Qt::Key_Return);
  EXPECT_EQ(ana_.text("chatLine"), "a b");
  EXPECT_EQ(ana_.room().presence.ready.size(), 0);
}

TEST_F(AtTheTable, ASpaceMeantForATileDoesNotEndAnothersPause) {
  start();
  beto().send(protocol::command::set_pause(true));
  ana_.item("pauseStory");
  ana_.key(Qt::Key_Space);
  ana_.click("chat");
  ana_.click("phrase");
  ana_.item("chatLine");
  EXPECT_TRUE(ana_.sees("pauseStory"));
}

TEST_F(AtTheTable, HasNoHintAmongPeopleAndChecksTheDealAtTheEnd) {
  start();
  EXPECT_FALSE(ana_.sees("hint"));
  ana_.click("draw");
  beto().done("Y1 Y2 Y3 Y4 Y5 Y6 Y7 Y8 | B8 B9 B10 B11 B12 B13");
  EXPECT_THAT(ana_.text("dealVerdict"), testing::StartsWith("Deal checked"));
}

}  // namespace rummi::test
