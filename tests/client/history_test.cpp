// Past matches in the real window, from a real server.

#include <gmock/gmock.h>

#include <QQmlEngine>
#include <QQmlIncubationController>
#include <csignal>

#include "kit/notation.hpp"
#include "records/record_reader.hpp"
#include "screen/companion.hpp"
#include "store/schema.hpp"

namespace rummi::test {

using testing::HasSubstr;

class PastMatches : public testing::Test {
 protected:
  PastMatches() {
    qputenv("HOME", ana_.folder().path().c_str());
    qputenv("XDG_CONFIG_HOME", ana_.folder().path().c_str());
    ana_.host_on(server_);
  }

  /// Ana draws though she could open, Beto opens though he could go out, Ana draws again, and Beto goes out.
  void play_short_round(const char* rules_text = "family rounds=1 turn_seconds=600") {
    ana_.app().room()->rules->edit(rules(rules_text));
    beto_.emplace(server_, "=Beto Ñ", ana_.room().code);
    start_with_deal(
        server_, ana_,
        rigged_deal({"K11 K12 K13 R1 R3 R5 R7 R9 K2 K4 K6 B1 B3 B5", "Y1 Y2 Y3 Y4 Y5 Y6 Y7 Y8 B8 B9 B10 B11 B12 B13"},
                    "Y13 Y10"));
    for (const char* table : {"B8 B9 B10 B11 B12 B13", "B8 B9 B10 B11 B12 B13 | Y1 Y2 Y3 Y4 Y5 Y6 Y7 Y8"}) {
      ana_.wait_for_turn();
      ana_.click("draw");
      beto_->done(table);
    }
    ana_.item("dealVerdict");
  }

  void play_by_cli(const char* preset, const char* rival) {
    const std::string identity = ana_.folder() / ("identities/key-" + server_.link().key);
    ASSERT_EQ(Process({"rummi-cli", "play", "--server", server_.url(), "--players", "2", "--rules", preset, "--option",
                       "rounds=4", "--identity", identity, "--name", "Ana", "--name", rival})
                  .status(),
              0);
  }

  void open_history() {
    ana_.reopen();
    ana_.click("history");
    wait_for("the fetch", [&] { return !ana_.app().history()->fetching(); });
  }

  void go_offline() {
    server_.process().signal(SIGKILL);
    server_.process().status();
  }

  int listed() { return ana_.app().history()->matches->count(); }
  int step() { return ana_.app().replay()->step(); }

  void wait_to_see_chosen(const char* rows) {
    wait_for("the whole of the chosen row to be in view", [&] {
      return std::ranges::any_of(ana_.items(rows), [&](const QQuickItem* row) {
        const QQuickItem* list = row->parentItem()->parentItem();
        const double top = row->mapToItem(list, {}).y();
        return row->property("primary").toBool() && top > -1 && top + row->height() < list->height() + 1;
      });
    });
  }

  std::string saved_by(const char* button) {
    ana_.click(button);
    const std::string notice = ana_.notice();
    return read_file(notice.substr(notice.rfind('\n') + 1));
  }

  void open_record(const std::string& text) {
    write_file(ana_.folder() / "partida ñ.json", text);
    ana_.app().openRecord(QString::fromStdString(ana_.folder() / "partida ñ.json"));
  }

  Server server_;
  User ana_;
  std::optional<Companion> beto_;
};

TEST_F(PastMatches, HaveEachRoundsHeadingOverItsScoresAndAListOfTurnsThatFollowsAJump) {
  ana_.reopen();
  open_record(read_file(source_file("tests/fixtures/0.1.0/match.json")));
  const auto left = [](const QQuickItem& item) { return item.mapToScene({}).x(); };
  for (int round = 0; round < 4; ++round) {
    wait_for("a heading over its scores",
             [&] { return std::abs(left(ana_.item("sheetRound", round)) - left(ana_.item("score", round))) < 2; });
  }
  for (const char* button : {"replay", "watchReplay"}) ana_.click(button);
  ana_.key(Qt::Key_End);
  wait_to_see_chosen("pastTurn");
}

TEST_F(PastMatches, ShowTheWholeOfALastTurnThatIsTallerThanTheRest) {
  ana_.reopen();
  ana_.resize(1024, 640);
  nlohmann::json record = nlohmann::json::parse(read_file(source_file("tests/fixtures/0.1.0/match.json")));
  record["players"][0]["name"] = std::string(24, 'W');  // She goes out in the last round.
  open_record(record.dump());
  ana_.click("sheetRound", 3);
  for (const char* button : {"replay", "watchReplay"}) ana_.click(button);
  ana_.item("pastTurn");
  ana_.key(Qt::Key_End);
  wait_to_see_chosen("pastTurn");
}

TEST_F(PastMatches, AreListedAPageAtATimeAndFilteredByPlayerRulesAndMonth) {
  for (int match = 0; match < 28; ++match) play_by_cli("family", "Carla");
  play_by_cli("boxed", "José");
  store::open_for_writing(server_.data() / "rummi.db")
      .run("UPDATE matches SET ended_at = 1718452800 WHERE end_order <= 2");
  open_history();
  EXPECT_EQ(listed(), 25);
  for (int row = 0; row < 26; ++row) ana_.key(Qt::Key_Down);
  wait_for("the second page", [&] { return listed() == 29; });

  ana_.type("searchPlayer", "JOSE");
  EXPECT_EQ(listed(), 1);
  ana_.type("searchPlayer", "");
  ana_.click("choice", 2);
  EXPECT_EQ(listed(), 1);
  ana_.click("choice", 0);
  ana_.click("newerMonth");
  EXPECT_EQ(ana_.text("month"), "June 2024");
  EXPECT_EQ(listed(), 2);
  EXPECT_EQ(std::ranges::count(saved_by("saveSheets"), '\n'), 1 + (2 * 4 * 2));
}

TEST_F(PastMatches, AreScrolledAndFilteredOnAMachineWithNoTimeForBackgroundWork) {
  for (int match = 0; match < 22; ++match) play_by_cli("family", "Carla");
  play_by_cli("boxed", "José");
  open_history();
  QQmlIncubationController never_idle;
  qmlEngine(&ana_.item("pastMatch"))->setIncubationController(&never_idle);
  for (int row = 0; row < 12; ++row) {
    ana_.key(Qt::Key_Down);
    wait_to_see_chosen("pastMatch");
    EXPECT_EQ(never_idle.incubatingObjectCount(), 0) << "at row " << row;
  }
  ana_.type("searchPlayer", "JOSE");
  wait_for("the one match", [&] { return ana_.items("pastMatch").size() == 1; });
  ana_.close();
}

TEST_F(PastMatches, ThatWereCutShortAreFetchedAgain) {
  for (int match = 0; match < 27; ++match) play_by_cli("family", "Carla");
  store::open_for_writing(server_.data() / "rummi.db").run("UPDATE matches SET ended_at = end_order + 100");
  open_history();
  std::vector<std::filesystem::path> files(std::filesystem::directory_iterator(ana_.folder() / "history"), {});
  std::ranges::sort(files);
  const std::array whole{read_file(files[0]), read_file(files[1])};
  write_file(files[0], "");
  write_file(files[1], whole[1].substr(0, whole[1].size() / 2));
  open_history();
  EXPECT_EQ((std::array{read_file(files[0]), read_file(files[1])}), whole);
}

TEST_F(PastMatches, ReplayOfflineByButtonKeyAndChartWithTheMomentsMarked) {
  play_short_round();
  open_history();
  go_offline();
  open_history();
  for (const char* button : {"replay", "watchReplay"}) ana_.click(button);
  wait_for("the marks", [&] { return ana_.sees("moment"); });
  ana_.click("stepOn");
  EXPECT_EQ(ana_.text("comparison"), "It was possible to lay 3 tiles. 3 tiles were never laid, worth 36 together.");
  ana_.key(Qt::Key_Right);
  EXPECT_EQ(ana_.table(), "B8 B9 B10 B11 B12 B13");
  wait_for("the other seat's review",
           [&] { return ana_.text("comparison").starts_with("It was possible to go out."); });
  ana_.key(Qt::Key_End);
  EXPECT_EQ(ana_.text("caption"), "Your rack · turn 4 of 4 · =Beto Ñ won round 1.");
  const QList<QQuickItem*> pieces = ana_.items("piece");
  EXPECT_EQ(std::ranges::count(pieces, static_cast<int>(client::BoardModel::Changed),
                               [](const QQuickItem* piece) { return piece->property("mark").toInt(); }),
            8);

  ana_.click("chart");
  EXPECT_EQ(step(), 2);
  ana_.key(Qt::Key_Home);
  ana_.click("scrubber");
  EXPECT_EQ(step(), 2);
  ana_.key(Qt::Key_Space);
  wait_for("it to play to the end", [&] { return step() == 4 && !ana_.app().replay()->playing(); });

  ana_.key(Qt::Key_Home);
  ana_.click("choice", 1);
  EXPECT_EQ(ana_.items("picturedTile").size(), 28);
  ana_.click("everyRack");
  EXPECT_FALSE(ana_.sees("picturedTile"));
  ana_.click("viewFrom", 1);
  EXPECT_EQ(game::TileCounts(board::faces(ana_.board().table().board().rack().pieces()))[tiles("B13")[0]], 1);
}

TEST_F(PastMatches, OpenOnASummaryWhoseMomentIsTriedAnsweredAndPractised) {
  play_short_round();
  open_history();
  ana_.click("replay");
  EXPECT_EQ(ana_.text("momentTitle"), "A way to open");
  EXPECT_EQ(ana_.items("momentTitle").size(), 1);
  EXPECT_THAT(ana_.text("trend"), HasSubstr("0% of your chances"));

  ana_.click("tryMoment");
  EXPECT_EQ(ana_.text("prompt"), "Find an opening.");
  EXPECT_FALSE(ana_.sees("practise"));
  ana_.drag(ana_.held("K11"), ana_.free_felt());
  ana_.click("done");
  EXPECT_THAT(ana_.text("refusal"), HasSubstr("at least three"));
  for (const char* face : {"K12", "K13"}) ana_.drag(ana_.held(face), ana_.lying("K11"));
  ana_.click("done");
  EXPECT_THAT(ana_.text("verdict"), HasSubstr("3 tiles is the most"));

  ana_.click("draw");
  EXPECT_EQ(ana_.items("pointedOut").size(), 3);
  ana_.click("stepOn");
  EXPECT_EQ(ana_.text("prompt"), "New set: lay black 11, black 12, black 13.");
  ana_.click("practise");
  EXPECT_EQ(ana_.text("puzzleTitle"), "Practise: New set");
  for (int screens = 0; screens < 2; ++screens) ana_.click("back");
  ana_.item("momentTitle");
}

TEST_F(PastMatches, OneThatIsUnfinishedShowsItsRoundsAndIsResumedFromTheList) {
  play_short_round("boxed rounds=2 turn_seconds=600");
  open_history();
  ASSERT_EQ(listed(), 1);
  ana_.click("replay");
  EXPECT_EQ(ana_.app().replay()->steps(), 4);
  ana_.click("back");
  ana_.click("resumeMatch");
  wait_for("the table", [&] { return ana_.app().page() == client::App::TablePage; });
}

TEST_F(PastMatches, AreSavedAsTheServerExportsThemAndOpenWithNoServer) {
  play_short_round();
  open_history();
  const nlohmann::json record = nlohmann::json::parse(saved_by("saveRecord"));
  EXPECT_EQ(record, server_.exported().at(0));
  EXPECT_EQ(saved_by("saveSheet"), server_.order({"export", "--format", "csv"}));
  EXPECT_THAT(saved_by("saveSheet"), HasSubstr("\"'=Beto Ñ\""));
  go_offline();

  open_record("\uFEFF" + QString::fromStdString(record.dump(2)).replace("\n", "\r\n").toStdString());
  for (const char* button : {"replay", "watchReplay"}) ana_.click(button);
  ana_.click("stepOn");
  EXPECT_EQ(ana_.text("prompt"), "Ana drew.");

  nlohmann::json changed = record;
  changed["rounds"][0]["scores"][0] = -1;
  for (const auto& [text, cause] :
       std::map<std::string, std::string>{{changed.dump(), "does not follow the rules"},
                                          {record.dump().substr(0, 99), "end is missing"},
                                          {"{\"" + std::string(play::kLargestRecord, 'x'), "far larger"},
                                          {"hola", "not a Rummi match record"},
                                          {"", "is empty"}}) {
    open_record(text);
    EXPECT_THAT(ana_.notice(), HasSubstr(cause));
  }
}

TEST_F(PastMatches, MakeStandingsThatOpenOfflineAndFromWhichANameCanBeRemoved) {
  play_short_round();
  open_history();
  ana_.click("standings");
  EXPECT_EQ(ana_.text("standingName"), "=Beto Ñ");
  EXPECT_EQ(ana_.text("rating"), "1016");
  EXPECT_EQ(ana_.text("headToHead"), "0 – 1");
  EXPECT_EQ(ana_.text("matchesWon", 1), "0 of 1");
  go_offline();
  open_history();
  ana_.click("standings");
  EXPECT_EQ(ana_.items("standingName").size(), 2);

  server_.restart();
  ana_.click("fetchAgain");
  wait_for("the fetch", [&] { return ana_.app().history()->status().isEmpty(); });
  EXPECT_TRUE(ana_.items("fetchAgain").empty());
  for (const char* button : {"removeName", "confirm"}) ana_.click(button);
  wait_for("the answer", [&] { return !ana_.app().notice()->text().isEmpty(); });
  EXPECT_THAT(ana_.notice(), HasSubstr("Former player"));
  const nlohmann::json record = server_.exported().at(0);
  EXPECT_EQ(record["players"][0]["name"], "");
  EXPECT_EQ(record["players"][1]["name"], "=Beto Ñ");
  ana_.click("back");
  EXPECT_EQ(listed(), 1);
}

}  // namespace rummi::test
