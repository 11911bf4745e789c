#include <gmock/gmock.h>

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusVirtualObject>

#include "inspection.hpp"
#include "kit/commands.hpp"
#include "kit/notation.hpp"
#include "screen/companion.hpp"
#include "screen/display.hpp"
#include "screen/moves.hpp"
#include "screen/user.hpp"
#include "solver/solve.hpp"

namespace rummi::test {
namespace {

using testing::HasSubstr;

/// The desktop's end of notifications, on a connection of its own to the tests' bus.
class Desktop final : public QDBusVirtualObject {
 public:
  Desktop() {
    bus_.registerVirtualObject(kPath, this);
    bus_.registerService(kName);
  }
  Desktop(const Desktop&) = delete;
  Desktop& operator=(const Desktop&) = delete;
  ~Desktop() override {
    bus_.unregisterObject(kPath);
    QDBusConnection::disconnectFromBus(bus_.name());
  }

  QString introspect(const QString& /*path*/) const override { return {}; }
  bool handleMessage(const QDBusMessage& message, const QDBusConnection& bus) override {
    const QString words = message.arguments().value(3).toString() + " / " + message.arguments().value(4).toString();
    bus.send(message.createReply(QVariant(kId)));
    QMetaObject::invokeMethod(this, [this, words] { shown.push_back(words.toStdString()); }, Qt::QueuedConnection);
    return true;
  }
  void click() { bus_.send(QDBusMessage::createSignal(kPath, kName, "ActionInvoked") << kId << QString("default")); }

  std::vector<std::string> shown;

 private:
  static constexpr const char* kName = "org.freedesktop.Notifications";
  static constexpr const char* kPath = "/org/freedesktop/Notifications";
  static constexpr uint kId = 7;

  QDBusConnection bus_ = QDBusConnection::connectToBus(QDBusConnection::SessionBus, "desktop");
};

/// Ana hosts, and it is her companion's turn.
std::unique_ptr<Companion> start_over_days(Server& server, User& ana, const QString& name) {
  ana.host_on(server);
  ana.app().room()->rules->edit(rules("family turn_days=1"));
  auto other = std::make_unique<Companion>(server, name, ana.room().code);
  wait_for("the guest", [&] { return ana.room().seats() == 2 && ana.room().rules.over_days(); });
  start_with_deal(server, ana, rigged_deal({"Y11 Y12 Y13", "B11 B12 B13"}));
  ana.wait_for_turn();
  ana.click("draw");
  ana.choose("My matches");
  ana.item("unfinished");
  return other;
}

void reads_title(User& user, const char* title) {
  wait_for(title, [&] { return user.view().title() == title; });
}

TEST(AppOverDays, TwoPeopleWhoAreNeverThereTogetherFinishAMatchThroughKills) {
  Server server;
  User ana;
  ana.host_on(server);
  ana.choose("Over days");
  wait_for("the pace", [&] { return ana.room().rules.over_days(); });
  inspect(ana, "days-lobby");
  const std::string code = ana.room().code;
  ana.close();
  User beto("Beto");
  beto.join(server, code);
  wait_for("the seat", [&] { return beto.app().page() == client::App::LobbyPage; });
  beto.close();

  ana.reopen();
  ana.click("unfinished");
  ana.click("start");
  wait_for("the deal", [&] { return ana.room().under_way(); });
  ana.close();
  std::vector playing{&ana, &beto};
  for (std::size_t visit = 0; !playing.empty(); ++visit) {
    ASSERT_LT(visit, 200);
    if (visit % 4 == 1) {
      server.add_flags({"--clock-ahead", std::to_string(1800 * visit)});
      server.restart();
    }
    User& user = *playing[visit % playing.size()];
    user.reopen();
    user.click("unfinished");
    wait_for("the table", [&] { return user.app().page() == client::App::TablePage; });
    const game::RoundView& round = user.room().match.round;
    if (user.room().may_move() && !solver::has_no_play(position_of(user.room().rules, round, round.mover)))
      play_turn_by_mouse(user);
    // Whoever has seen the end no longer has the match on their list.
    wait_for("the result, if it is due",
             [&] { return user.room().phase() == play::Phase::finished || !round.decided(); });
    if (user.room().phase() == play::Phase::finished) std::erase(playing, &user);
    user.close();
  }
  const nlohmann::json record = server.exported().at(0);
  EXPECT_EQ(record["rules"]["turn_days"], 1);
  EXPECT_THAT(record.dump(), testing::Not(HasSubstr("\"time_out\"")));
}

TEST(AppOverDays, ListsMatchesOfTwoServersAndGoesFromOneToTheNext) {
  Server madrid;
  Server buenos_aires;
  User ana;
  const auto beto = start_over_days(madrid, ana, "Beto");
  const auto carmen = start_over_days(buenos_aires, ana, "Carmen");
  beto->done("B11 B12 B13");
  reads_title(ana, "(1) Rummi");
  EXPECT_EQ(ana.text("unfinished"), "Beto");
  inspect(ana, "days-list");
  carmen->draw();
  reads_title(ana, "(2) Rummi");

  ana.click("unfinished");
  ana.wait_for_turn();
  inspect(ana, "days-table");
  ana.click("draw");
  ana.choose("Next match");
  reads_title(ana, "(1) Your turn – Rummi");
}

TEST(AppOverDays, ShowsTheDesktopsNotificationWhoseClickOpensTheTable) {
  Desktop desktop;
  // Nothing is held for the morning at noon.
  const QTime now = QTime::currentTime();
  Server server({"--clock-ahead", std::to_string(now.secsTo(QTime(12, 0)))});
  User ana;
  const auto beto = start_over_days(server, ana, "<b>Beto");
  wait_for("the list", [&] { return ana.text("agendaHeading") == "Waiting for others"; });
  ana.app().setActive(false);
  beto->draw();
  wait_for("a notification",
           [&] { return std::ranges::count(desktop.shown, "Ana, it is your turn / With &lt;b&gt;Beto") == 1; });
  desktop.click();
  wait_for("the table", [&] { return ana.app().page() == client::App::TablePage; });
  EXPECT_TRUE(ana.room().may_move());
}

TEST(AppOverDays, IsNotOfferedOnTheAppsOwnServer) {
  User ana;
  ana.click("playComputer");
  ana.item("start");
  EXPECT_FALSE(ana.sees("paceChoice"));
}

}  // namespace
}  // namespace rummi::test
