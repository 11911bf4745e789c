#include <gmock/gmock.h>

#include <QClipboard>
#include <QDate>
#include <QGuiApplication>
#include <QScopeGuard>

#include "inspection.hpp"
#include "kit/notation.hpp"
#include "restore.hpp"
#include "screen/companion.hpp"
#include "screen/display.hpp"
#include "screen/moves.hpp"
#include "screen/user.hpp"

namespace rummi::test {

using testing::HasSubstr;

/// Ana has started a club on a server that was upgraded from the first release, and Beto has joined by its link. Ana's
/// window is in the language of the parameter, and is inspected at each screen.
class InAClub : public testing::TestWithParam<std::string> {
 protected:
  InAClub() {
    restore(server_, source_file("tests/fixtures/0.1.0"));
    ana_.app().settings()->setLanguage(GetParam().c_str());
    ana_.app().settings()->set("theme", GetParam() == "es" ? "light" : "dark");
    ana_.resize(1024, 640);
    ana_.click("startClub");
    ana_.type("clubName", "<b>Los García</b> y toda su parentela!!");
    ana_.paste("address", QString::fromStdString(server_.link().link()));
    look("new-club");
    ana_.click("hostThere");
    ana_.item("confirm");
    look("club-warning");
    ana_.click("confirm");
    link_ = ana_.copy_invite();
    join(beto_);
    beto_.item("newTable");
  }

  void join(User& user) const {
    user.app().openLink(link_);
    user.click("confirm");
  }

  void look(const char* screen) { inspect(ana_, QString("%1-%2").arg(screen, GetParam().c_str())); }

  static void reads(User& user, const char* name, const std::string& words) {
    wait_for(words.c_str(), [&] { return user.text(name).find(words) != std::string::npos; });
  }

  Server server_;
  User ana_{"María Inmaculada Guzmán"};
  User beto_{"Beto"};
  QString link_;
};

INSTANTIATE_TEST_SUITE_P(Each, InAClub, testing::Values(longest_language(), "es"));

TEST_P(InAClub, ADoubleClickAdmitsOneApplicant) {
  ana_.app().club()->requireApproval(true);
  wait_for("the setting", [&] { return ana_.app().club()->needsApproval(); });
  User carmen("Carmen");
  User diego("Diego");
  join(carmen);
  join(diego);
  wait_for("both", [&] { return ana_.app().club()->requests->count() == 2; });
  ana_.double_click("memberAction", [&] { return ana_.app().club()->requests->count() == 1; });
  ana_.app().club()->rename("Los García");
  wait_for("the name", [&] { return ana_.app().club()->name() == "Los García"; });
  EXPECT_EQ(ana_.app().club()->requests->count(), 1);
}

TEST_P(InAClub, AMembersFirstScreenIsToldOfANewDeviceAndCanPutItOut) {
  beto_.app().show(client::App::HomePage);
  User impostor("Beto");
  join(impostor);
  reads(impostor, "message", "Beto");
  impostor.click("confirm");
  impostor.item("waiting");
  ana_.click("memberAction");
  ana_.click("confirm");
  impostor.item("newTable");
  reads(ana_, "letIn", "Beto");
  look("club-let-in");
  ana_.click("members");
  look("club-devices");

  reads(beto_, "message", "has let in another device");
  inspect(beto_, "device-added");
  beto_.click("confirm");
  reads(impostor, "message", "no longer counts as you");
}

TEST_P(InAClub, AMatchOutlivesAKilledServerAndGoesIntoTheHistoryAndTheLeague) {
  reads(ana_, "here", "Beto");
  ana_.app().club()->rules->edit(rules("family rounds=1"));
  for (const char* button : {"setTime", "later"}) ana_.click(button);
  look("club-time");
  ana_.click("confirm");
  beto_.click("choice", 0);
  reads(ana_, "answers", "Beto");
  beto_.click("newTable");
  ana_.item("clubTable");
  look("club");
  EXPECT_THAT(ana_.text("clubTable"), HasSubstr("Beto"));
  ana_.click("clubTable");
  beto_.item("seat", 1);
  start_with_deal(server_, beto_, rigged_deal({"K1 K2 K3 K4 K5 K6 K7 K8 K9 K10 K11 R1 R2 R3", ""}));
  beto_.wait_for_turn();
  play_turn_by_mouse(beto_);

  reads(ana_, "ownResult", ana_.app().settings()->format("league.place_now", {{"place", 2}}).toStdString());
  look("club-podium");
  ana_.click("leave");
  EXPECT_THAT(ana_.text("leaderScore"), testing::MatchesRegex("54[.,]5"));
  ana_.reopen();
  for (const char* button : {"club", "league"}) ana_.click(button);
  EXPECT_EQ(ana_.text("faceTitle"), "1. Beto");
  look("league");
  for (const char* button : {"back", "clubHistory"}) ana_.click(button);
  ana_.item("pastMatch");
  look("club-history");
  ana_.click("replay");
  wait_for("the replay", [&] { return ana_.app().replay()->rounds() == 1; });
  EXPECT_THAT(server_.order({"clubs"}), HasSubstr("Beto"));
}

TEST_P(InAClub, ASheetOfRealTilesIsInTheHistoryUntilItIsDeleted) {
  beto_.click("newTable");
  beto_.item("seat");
  Companion carmen(server_, "Carmen", beto_.room().code);
  carmen.send(command_of("club { join { token: '" + play::find_invite(link_.toStdString()).value().club + "' } }"));
  carmen.send(
      command_of("club { club: 1 save_sheet { id: '00000000000000ab' rules { rounds: 1 } seats { member: 1 } "
                 "seats { name: 'Abuela' } rounds { racks: ['', ''] worths: [12, 0] } } }"));
  EXPECT_THAT(ana_.notice(), HasSubstr("Carmen"));
  for (const char* button : {"back", "history"}) ana_.click(button);
  wait_for("the sheet", [&] { return ana_.sees("pastMatch") && !ana_.sees("replay"); });
  look("history-sheet");

  const auto sheet =
      nlohmann::json::parse(server_.order({"export", "--sheets"}).substr(server_.order({"export"}).size()));
  carmen.send(command_of("club { club: 1 delete_sheet: '" + sheet["id"].get<std::string>() + "' }"));
  EXPECT_THAT(ana_.notice(), HasSubstr("Carmen"));
  for (const char* button : {"back", "history"}) ana_.click(button);
  wait_for("an empty history", [&] { return !ana_.sees("pastMatch"); });
}

TEST_P(InAClub, AKeeperApprovesRenamesAndRemovesAndTheOperatorCloses) {
  for (const char* button : {"clubSettings", "needsApproval"}) ana_.click(button);
  ana_.type("clubName", "Los Pérez");
  ana_.click("rename");
  look("club-settings");
  ana_.click("close");
  User carmen("Carmen");
  join(carmen);
  carmen.item("waiting");
  ana_.item("memberAction");
  look("club-request");
  ana_.click("memberAction");
  reads(carmen, "here", "Beto");
  EXPECT_EQ(carmen.app().club()->name(), "Los Pérez");

  ana_.click("members");
  look("members");
  ana_.click("memberAction", 2);
  for (int questions = 0; questions < 2; ++questions) ana_.click("confirm");
  carmen.notice();
  carmen.app().openLink(link_);
  EXPECT_THAT(carmen.notice(), testing::ContainsRegex("link|enlace"));
  EXPECT_FALSE(carmen.sees("club"));

  server_.order({"close-club", "1"});
  beto_.notice();
  EXPECT_EQ(beto_.app().page(), client::App::HomePage);
}

TEST_P(InAClub, ANamesakeWhoPressesEscapeDoesNotJoin) {
  User laptop("beto");
  join(laptop);
  reads(laptop, "message", "knows someone called");
  laptop.key(Qt::Key_Escape);
  join(laptop);
  reads(laptop, "message", "knows someone called");
  laptop.key(Qt::Key_Return);
  for (const char* button : {"memberAction", "confirm"}) ana_.click(button);
  laptop.item("newTable");
}

TEST_P(InAClub, TodaysPuzzleIsSolvedWithHintsAndThePageSaysByWhomThatDay) {
  ana_.click("puzzle");
  ana_.click("draw");
  look("puzzle");
  while (!ana_.app().puzzle()->complete()) ana_.click("draw");
  ana_.click("done");
  look("puzzle-solved");
  ana_.click("finish");
  const auto named = [&] { return beto_.item("puzzle").property("detail").toString().contains("María"); };
  wait_for("the news", named);

  // The first and the last zone never have the same date.
  const QDate solved = QDate::currentDate();
  const auto home = qScopeGuard([zone = qgetenv("TZ")] { zone.isNull() ? qunsetenv("TZ") : qputenv("TZ", zone); });
  qputenv("TZ", "UTC-14");
  if (QDate::currentDate() == solved) qputenv("TZ", "UTC+12");
  wait_for("another day's news", [&] { return !named(); });
}

TEST(ClubOnThisComputer, WarnsTakesItsFounderInByItsLinkAndCanBeTakenOffTheList) {
  User ana;
  ana.click("startClub");
  ana.type("clubName", "Los García");
  ana.click("hostHere");
  EXPECT_THAT(ana.text("message"), HasSubstr("only while you have the club open here"));
  ana.click("confirm");
  ana.copy_invite();
  ana.key(Qt::Key_Escape);
  ana.item("club");
  ana.app().openLink(QGuiApplication::clipboard()->text());
  ana.item("newTable");
  ana.key(Qt::Key_Escape);
  ana.item("club");
  inspect(ana, "home-with-club");
  for (const char* button : {"forgetClub", "confirm"}) ana.click(button);
  EXPECT_FALSE(ana.sees("club"));
}

TEST(ClubOnThisComputer, AsksBeforeItsWindowClosesOnOthers) {
  User ana;
  ana.click("startClub");
  ana.type("clubName", "Los García");
  for (const char* button : {"hostHere", "confirm"}) ana.click(button);
  ana.copy_invite();
  EXPECT_EQ(ana.app().closeWarning(), "");
  play::Invite link = play::find_invite(QGuiApplication::clipboard()->text().toStdString()).value();
  link.server.host = "127.0.0.1";
  User beto("Beto");
  beto.app().openLink(QString::fromStdString(link.link()));
  beto.click("confirm");
  wait_for("Beto to be here", [&] { return ana.app().club()->othersHere(); });
  EXPECT_FALSE(ana.view().close());
  EXPECT_THAT(ana.text("message"), HasSubstr("This computer runs the club"));
}

}  // namespace rummi::test
