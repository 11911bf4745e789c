// What users stored with each release, which every later version must open whole.

#include <gmock/gmock.h>

#include <csignal>

#include "restore.hpp"
#include "screen/user.hpp"

namespace rummi::test {
namespace {

namespace fs = std::filesystem;

/// Whether `now` has all that `then` had. Keys may have been added.
bool keeps(const nlohmann::json& then, const nlohmann::json& now) {
  return std::ranges::all_of(nlohmann::json::diff(then, now), [](const nlohmann::json& change) {
    return change["op"] == "add" && !change["path"].get<std::string>().ends_with("/-");
  });
}

/// The client knows its server at an address from the range for examples, and the test's is at another.
void move_server(const fs::path& client, const std::string& address) {
  const QString now = QString::fromStdString(address);
  const QString in_name = QString(now).replace(":", "%3A");
  for (const char* folder : {"servers", "standings"})
    fs::rename(client / folder / "203.0.113.7%3A7866", client / folder / in_name.toStdString());
  QString settings = QString::fromStdString(read_file(client / "settings.ini"));
  write_file(client / "settings.ini",
             settings.replace("203.0.113.7:7866", now).replace("203.0.113.7%3A7866", in_name).toStdString());
}

/// It is as it was sent, but for the address.
void open_invite(User& user, const fs::path& file, const Server& server) {
  play::Invite invite = play::find_invite(read_file(file)).value();
  invite.server = {server.address().host, server.address().port};
  user.app().openLink(QString::fromStdString(invite.link()));
}

void restore(User& user, const fs::path& release, const Server& server) {
  user.close();
  fs::copy(release / "client", user.folder().path(),
           fs::copy_options::recursive | fs::copy_options::overwrite_existing);
  move_server(user.folder().path(), server.address().text());
  user.reopen();
}

}  // namespace

class Released : public testing::TestWithParam<const char*> {
 protected:
  nlohmann::json record_as_written_today() const {
    nlohmann::json record = nlohmann::json::parse(read_file(release_ / "match.json"));
    record["version"] = 2;
    return record;
  }

  fs::path release_ = source_file("tests/fixtures") / GetParam();
};

INSTANTIATE_TEST_SUITE_P(Each, Released, testing::Values("0.1.0", "0.2.0"));

TEST_P(Released, RecordVerifiesAndTheDatabaseStillExportsIt) {
  EXPECT_EQ(Process({"rummi-cli", "verify", release_ / "match.json"}).status(), 0);
  Server server;
  restore(server, release_);
  EXPECT_TRUE(keeps(record_as_written_today(), server.exported().at(0)));
}

TEST_P(Released, DatabaseIsExportedAndBackedUpBeforeAnyServerHasUpgradedIt) {
  const TemporaryFolder data;
  fs::copy_file(release_ / "rummi.db", data / "rummi.db");
  Process exporting({"rummi-server", "export", "--data-dir", data.path()});
  ASSERT_EQ(exporting.status(), 0) << exporting.errors();
  EXPECT_TRUE(keeps(record_as_written_today(), json_lines(exporting.output()).at(0)));
  EXPECT_EQ(Process({"rummi-server", "backup", "--data-dir", data.path(), data / "copy.db"}).status(), 0);
  EXPECT_EQ(read_file(data / "rummi.db"), read_file(release_ / "rummi.db"));
}

TEST_P(Released, ClientKeepsItsNameAndHistoryAndGoesOnWithItsMatch) {
  Server server;
  restore(server, release_);
  User user;
  restore(user, release_, server);
  EXPECT_EQ(user.app().settings()->name(), "Abuela Inés");
  user.app().settings()->setLanguage("en");
  user.click("history");
  EXPECT_EQ(user.text("pastMatch", 1), "You won the match!");
  user.click("standings");
  EXPECT_EQ(user.items("standingName").size(), release_.filename() == "0.1.0" ? 3 : 2);
  user.click("back");
  user.click("pastMatch", 1);
  user.click("replay");
  EXPECT_EQ(user.app().replay()->rounds(), 4);

  open_invite(user, release_ / "invite.txt", server);
  wait_for("the table", [&] { return user.app().page() == client::App::TablePage; });
  EXPECT_EQ(user.room().seat, game::Seat{});
  EXPECT_GT(count(user.room().match.turn), 0U);
}

TEST(SecondRelease, KeepsItsClubItsLeagueAndRecordsOfBothVersions) {
  const fs::path release = source_file("tests/fixtures/0.2.0");
  Server server;
  restore(server, release);
  nlohmann::json first_version = nlohmann::json::parse(read_file(release / "match-version-1.json"));
  first_version["version"] = 2;
  EXPECT_TRUE(keeps(first_version, server.exported().at(1)));
  User user;
  restore(user, release, server);
  EXPECT_EQ(user.text("club"), "Los García");
  user.app().settings()->setLanguage("en");
  open_invite(user, release / "club-invite.txt", server);
  user.click("league");
  user.click("choice", 2);
  EXPECT_EQ(user.text("leagueScore", 1), "45.5");
}

TEST(ThirdRelease, KeepsMatchesOfEveryOriginAndGoesOnOverDays) {
  const fs::path release = source_file("tests/fixtures/0.3.0");
  EXPECT_EQ(Process({"rummi-cli", "verify", release / "match.json"}).status(), 0);
  Server server;
  restore(server, release);
  Process exporting({"rummi-server", "export", "--sheets", "--data-dir", server.data().path()});
  ASSERT_EQ(exporting.status(), 0) << exporting.errors();
  const std::vector<nlohmann::json> then = json_lines(read_file(release / "export.jsonl"));
  const std::vector<nlohmann::json> now = json_lines(exporting.output());
  ASSERT_GE(now.size(), then.size());
  for (std::size_t at = 0; at < then.size(); ++at) EXPECT_TRUE(keeps(then[at], now[at])) << at;

  User user;
  restore(user, release, server);
  EXPECT_EQ(user.text("club"), "Los García");
  user.click("history");
  user.item("pastMatch", 1);
  open_invite(user, release / "invite.txt", server);
  wait_for("the table", [&] { return user.app().page() == client::App::TablePage; });
  EXPECT_TRUE(user.room().rules.over_days());
  user.click("chat");
  EXPECT_EQ(user.text("chatLine"), "¿Mañana seguimos?");
}

}  // namespace rummi::test
