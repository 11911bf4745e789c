#include <gmock/gmock.h>

#include <QClipboard>
#include <QUrl>
#include <csignal>

#include "screen/moves.hpp"

namespace rummi::test {

TEST(TwoWindows, PlayByMouseToTheStandingsAndFindTheMatchInHistory) {
  Server server;
  User ana("");
  ana.type("name", "Ana");
  ana.key(Qt::Key_Return);
  ana.host_on(server);
  User beto("Beto");
  beto.join(server, ana.room().code);
  ana.click("namedRules", 1);
  wait_for("the guest to see the rules", [&] { return beto.text("rulesSummary").starts_with("Boxed rules"); });
  for (User* user : {&ana, &beto}) user->app().settings()->set("reduced_motion", true);
  ana.click("start");

  for (int round = 1; round <= 4; ++round) {
    for (User* user : {&ana, &beto}) wait_for("the deal", [&] { return user->room().match.round.number == round; });
    while (ana.room().phase() == play::Phase::playing) {
      wait_for("a mover",
               [&] { return ana.board().editable() || beto.board().editable() || !ana.room().match.in_play(); });
      if (ana.room().match.in_play()) play_turn_by_mouse(ana.board().editable() ? ana : beto);
    }
    if (round == 4) break;
    ana.click("ready");
    beto.click("ready");
  }

  const nlohmann::json record = server.exported().at(0);
  const std::string best = record["totals"][record["places"][0] == 1 ? 0 : 1].dump();
  EXPECT_EQ(ana.text("total"), best);
  EXPECT_EQ(beto.text("total"), best);
  ana.click("ready");
  beto.click("ready");
  wait_for("the rematch", [&] { return ana.room().match.round.number == 1; });

  server.restart();
  beto.reopen();
  beto.click("history");
  wait_for("the fetch", [&] { return !beto.app().history()->fetching(); });
  EXPECT_EQ(beto.text("pastMatch"), "Unfinished");
  beto.click("pastMatch", 1);
  EXPECT_EQ(beto.text("total"), best);
}

#ifdef RUMMI_WEB
TEST(WindowAndPhone, PlayAMatchTogether) {
  const Server server;
  User ana;
  ana.app().settings()->set("reduced_motion", true);
  ana.host_on(server);
  ana.app().room()->rules->edit(rules("family rounds=1"));
  Process phone({"/usr/bin/env", "RUMMI_BIN_DIR=" + program_file("").string(), "node",
                 source_file("client-web/generated/tests/guest.js"),
                 "http://" + server.address().text() + "/r/" + ana.room().code});
  EXPECT_EQ(ana.text("seatName", 1), "Abuela");
  ana.click("start");
  for (;;) {
    wait_for("a turn or the result",
             [&] { return ana.board().editable() || ana.room().phase() == play::Phase::finished; });
    if (!ana.board().editable()) break;
    play_turn_by_mouse(ana);
  }
  EXPECT_EQ(phone.status(), 0) << phone.errors();
  const nlohmann::json places = server.exported().at(0)["places"];
  const char* heading = places[0] == 2 ? "You won the match" : "Ana won the match";
  EXPECT_THAT(phone.output(), testing::HasSubstr(places[0] == places[1] ? "A tie" : heading));
}
#endif

TEST(Keyboard, AlonePlaysAWholeMatchAgainstTheComputer) {
  User ana;
  ana.app().settings()->set("reduced_motion", true);
  ana.key(Qt::Key_Return);
  wait_for("the computer's seat", [&] { return ana.items("seat").size() == 2; });
  ana.key(Qt::Key_Return);
  ana.item("board");
  for (int round = 1; round <= 4; ++round) {
    for (;;) {
      wait_for("a turn or the result", [&] { return ana.board().editable() || ana.sees("ready"); });
      if (!ana.board().editable()) break;
      play_turn_by_keyboard(ana);
    }
    if (round < 4) ana.key(Qt::Key_Return);
    wait_for("the next round", [&] { return round == 4 || ana.sees("board"); });
  }
  EXPECT_EQ(ana.text("ready"), "Rematch");
  ana.key(Qt::Key_Return, Qt::ControlModifier);
  // The line of chat comes back after whatever that key has sent.
  ana.app().room()->chat->say("so?");
  wait_for("the line", [&] { return ana.app().room()->chat->lines->count() > 0; });
  EXPECT_EQ(ana.room().phase(), play::Phase::finished) << "the key that ends a turn must not start a rematch";
}

TEST(History, ShowsWhatRummiCliPlayedUnderThePlayersIdentityAndThenOpensOffline) {
  Server server;
  User ana;
  ana.host_on(server);
  const std::string identity = ana.folder() / ("identities/key-" + server.link().key);
  for (const char* preset : {"family", "boxed"}) {
    for (const char* players : {"2", "4", "6"}) {
      ASSERT_EQ(Process({"rummi-cli", "play", "--server", server.url(), "--players", players, "--rules", preset,
                         "--identity", identity})
                    .status(),
                0);
    }
  }
  server.restart();
  for (const bool online : {true, false}) {
    ana.reopen();
    ana.click("history");
    wait_for("the fetch", [&] { return !ana.app().history()->fetching(); });
    EXPECT_EQ(ana.app().history()->matches->count(), 6);
    EXPECT_EQ(ana.app().history()->status().isEmpty(), online);
    EXPECT_EQ(ana.items("sheetRound").size(), 4);
    server.process().signal(SIGKILL);
    server.process().status();
  }
}

TEST(OwnServer, IsSharedByTheUsersWindowsAndEndsWithTheLast) {
  User ana;
  const std::string port_file = ana.folder() / "server/rummi.port";
  ana.click("playComputer");
  ana.click("start");
  ana.item("board");
  const std::string first_server = read_file(port_file);
  {
    client::App second(QString::fromStdString(ana.folder().path()),
                       QString::fromStdString(program_file("rummi-server")));
    second.entry()->resume(second.entry()->unfinished()->index(0).data(Qt::UserRole).toString());
    EXPECT_THAT(ana.notice(), testing::HasSubstr("in another window"));
    ana.close();
    const game::TurnNumber turn = second.room()->view().match.turn;
    wait_for("play to go on in the second", [&] {
      second.room()->turn->draw();
      return count(second.room()->view().match.turn) > count(turn) + 2;
    });
    EXPECT_EQ(read_file(port_file), first_server);
  }
  wait_for("the server to end", [&] { return !std::filesystem::exists(port_file); });

  ana.reopen();
  ana.click("unfinished");
  ana.wait_for_turn();
  EXPECT_GT(ana.room().match.round.rack.size(), 14U);
}

TEST(OwnServer, LetsAFriendInWithThePastedInvite) {
  User ana;
  ana.click("host");
  ana.click("hostHere");
  const QString message = ana.copy_invite();
  EXPECT_THAT(message.toStdString(),
              testing::MatchesRegex("Come and play Rummi with me! (http://.*/r/.*\n)?rummi://.*"));
  const QString link = message.mid(message.indexOf("rummi://"));

  // Over loopback, which is among the interfaces that it has opened.
  QUrl local(link);
  local.setHost("127.0.0.1");
  User beto("Beto");
  beto.click("join");
  beto.type("invite", "¡Ven a jugar! " + local.toString() + ".");
  beto.click("takeSeat");
  EXPECT_EQ(ana.text("seatName", 1), "Beto");
  EXPECT_FALSE(ana.view().close());
  EXPECT_THAT(ana.text("message"), testing::HasSubstr("This computer runs the room"));
  ana.click("close");
  ana.click("seat", 1);
  ana.choose("Remove Beto");
  ana.click("confirm");
  EXPECT_EQ(beto.notice(), "The host has removed you from the room.");
}

}  // namespace rummi::test
