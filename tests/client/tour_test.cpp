// Every screen, in Spanish and the longest language and both themes, in the smallest window and a large one, with the
// fewest players and the most.

#include <gtest/gtest.h>

#include <list>

#include "inspection.hpp"
#include "kit/notation.hpp"
#include "screen/companion.hpp"
#include "screen/moves.hpp"

namespace rummi::test {

class Tour : public testing::TestWithParam<std::tuple<std::string, int>> {
 protected:
  Tour() {
    user_.app().settings()->setLanguage(language_);
    user_.app().settings()->set("theme", (language_ != "es") == (players_ == 2) ? "dark" : "light");
    user_.app().settings()->set("large_tiles", players_ == 2);
  }

  void look(const char* screen) {
    // First as it appears, since a change of size mends a layout that has gone wrong.
    inspect(user_, QString("%1-%2-%3p-first").arg(screen, language_).arg(players_));
    for (const auto& [width, height] : {std::pair(1920, 1080), std::pair(1024, 640)}) {
      user_.resize(width, height);
      inspect(user_, QString("%1-%2-%3p-%4").arg(screen, language_).arg(players_).arg(width));
    }
  }

  void look_at_sheet(const char* screen, std::initializer_list<const char*> buttons) {
    for (const char* button : buttons) user_.click(button);
    look(screen);
    user_.click("close");
  }

  void look_before_a_room() {
    look_at_sheet("language", {"language"});
    look_at_sheet("settings", {"settings"});
    user_.click("ruleBook");
    EXPECT_GT(user_.items("picturedTile").size(), 50);
    look_at_sheet("rule-book", {});
    for (const char* page : {"host", "join", "transfer", "history"}) {
      user_.click(page);
      look(page);
      if (page == std::string("join")) look_at_sheet("notice", {"takeSeat"});
      user_.click("back");
    }
    user_.click("tutorial");
    for (int lesson = 1; lesson <= user_.app().tutorial()->lessons(); ++lesson) {
      look(qPrintable(QString("tutorial%1").arg(lesson)));
      user_.click("skip");
    }
    look("tutorial-end");
    user_.click("finish");
    user_.click("playComputer");
    user_.item("seat", 1);
    look("computer-lobby");
    look_at_sheet("options", {"allOptions"});
    look_at_sheet("own-seat", {"seat"});
    user_.click("seat", 1);
    look_at_sheet("computer-seat", {});
    user_.click("back");
  }

  void look_around_the_table() {
    user_.wait_for_turn();
    const std::string prompt = user_.text("prompt");
    user_.click("hint");
    wait_for("the hint", [&] { return user_.room().players[0].hints == 1; });
    wait_for("its words", [&] { return user_.text("prompt") != prompt; });
    if (user_.item("hint").isEnabled()) user_.click("hint");
    look("hint");
    for (int i = 0; i < 3; ++i)
      user_.drag(user_.centre(user_.board().table().board().rack().pieces().at(0).id), user_.free_felt(4));
    look("table");
    user_.click("startOver");
    others_.front().send(protocol::command::say("¿Quién tiene el comodín? Llevo tres turnos esperándolo, de verdad."));
    user_.click("chat");
    user_.item("chatLine");
    look("chat");
    user_.click("log");
    look("log");
    user_.click("log");
    look_at_sheet("menu", {"menu"});
    look_at_sheet("match-rules", {"menu", "matchRules"});
    look_at_sheet("question", {"menu", "abandon"});
    user_.click("pause");
    user_.item("resume");
    look("pause");
    user_.click("resume");
  }

  void answer_history() {
    user_.click("standings");
    look("family-standings");
    look_at_sheet("remove-name", {"removeName"});
    for (const char* button : {"back", "replay"}) user_.click(button);
    wait_for("the review", [&] { return user_.sees("praise") || user_.sees("momentTitle"); });
    look("review");
    user_.click("watchReplay");
    user_.key(Qt::Key_End);
    look("replay");
    user_.click("choice", 1);
    look("replay-racks");
    user_.click("choice", 0);
    wait_for("the last turn's review", [&] { return !user_.text("comparison").empty(); });
    while (!user_.app().replay()->hadPlay()) user_.click("stepBack");
    for (const char* button : {"showPlay", "stepOn"}) user_.click(button);
    look("replay-play");
    for (const char* button : {"back", "tryIt"}) user_.click(button);
    look("replay-try");
    for (int screens = 0; screens < 3; ++screens) user_.click("back");
    look("past-match-again");
  }

  /// Gives false once the round is over.
  bool play_a_turn() {
    wait_for("a turn or the result", [&] { return user_.board().editable() || !user_.room().match.in_play(); });
    if (user_.board().editable()) play_turn_by_mouse(user_);
    return user_.room().match.in_play();
  }

  QString language_ = QString::fromStdString(std::get<0>(GetParam()));
  int players_ = std::get<1>(GetParam());
  Server server_;
  User user_{""};
  std::list<Companion> others_;
};

INSTANTIATE_TEST_SUITE_P(All, Tour, testing::Combine(testing::Values(longest_language(), "es"), testing::Values(2, 6)));

TEST_P(Tour, FindsNothingClippedOverlappingOrUnnamed) {
  const QStringList names{"María Inmaculada Guzmán!", "Maximiliano de Wittenber", "WWWWWWWWWWWWWWWWWWWWWWWW",
                          "<img src='x'><b>Ñoño</b>", "Abuelo José Ramón Muñoz.", "Great-Grandmother Gwenda"};
  look("welcome");
  user_.type("name", names[0]);
  user_.key(Qt::Key_Return);
  if (players_ == 2) look_before_a_room();

  user_.host_on(server_);
  for (int seat = 1; seat < players_; ++seat) others_.emplace_back(server_, names[seat], user_.room().code);
  user_.app().room()->rules->edit(rules("boxed rounds=2 turn_seconds=600"));
  user_.app().room()->allowHints(true);
  look("lobby");
  look_at_sheet("invite", {"invite"});
  look_at_sheet("advice", {"invite", "advice"});
  game::Deal deal = rigged_deal(std::vector<std::string>(players_));
  game::SeededRandom(players_).shuffle(deal.order);
  for (int seat = 0; seat < players_; ++seat)
    deal.turned_up.push_back({game::seat_at(seat), {game::Colour::red, 13 - seat}});
  start_with_deal(server_, user_, deal);
  look("start");
  EXPECT_TRUE(user_.sees("round"));
  EXPECT_EQ(user_.items("picturedTile").size(), players_);

  for (Companion& other : others_) other.play_on();
  for (int turn = 0; turn < (players_ == 2 ? 4 : 2); ++turn) ASSERT_TRUE(play_a_turn());
  look_around_the_table();
  while (play_a_turn()) continue;
  user_.item("ready");
  look("between-rounds");
  EXPECT_EQ(user_.items("picturedTile").size(), game::tiles_of(user_.room().match.results.at(0).racks).size());
  user_.click("ready");
  wait_for("the second round", [&] { return user_.room().match.round.number == 2; });
  look_at_sheet("scores", {"menu", "scores"});
  for (const char* button : {"menu", "stepOut"}) user_.click(button);
  look("home");
  user_.click("host");
  look("host-again");
  user_.click("back");
  user_.click("unfinished");
  user_.item("board");
  while (play_a_turn()) continue;
  user_.item("leave");
  look("standings");
  for (const char* button : {"leave", "history"}) user_.click(button);
  wait_for("the fetch", [&] { return !user_.app().history()->fetching(); });
  look("past-match");
  EXPECT_EQ(user_.items("score").size(), 2 * players_);
  answer_history();
}

}  // namespace rummi::test
