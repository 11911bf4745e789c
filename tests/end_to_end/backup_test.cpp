#include <gmock/gmock.h>

#include <csignal>

#include "callers.hpp"
#include "playing.hpp"
#include "store/schema.hpp"

namespace rummi::test {
namespace {

using testing::HasSubstr;

}  // namespace

TEST(Restore, KeepsTheKeyAndThePasswordSoOldLinksWork) {
  const Server old;
  ASSERT_EQ(trouble_playing(old.link().link()), "");
  Server fresh;
  ASSERT_NE(fresh.link().password, old.link().password);
  fresh.process().signal(SIGTERM);
  fresh.process().status();
  for (const auto& file : std::filesystem::directory_iterator(fresh.data().path())) std::filesystem::remove_all(file);
  EXPECT_EQ(old.order({"backup", fresh.data() / "rummi.db"}), "");
  fresh.restart();

  play::Invite moved = old.link();
  moved.server = fresh.link().server;
  EXPECT_EQ(fresh.link(), moved);
  EXPECT_EQ(trouble_playing(moved.link()), "");
  EXPECT_EQ(fresh.exported().size(), 2U);
  EXPECT_EQ(fresh.exported().front(), old.exported().front());
}

TEST(Backup, ReplacesAnEarlierOneButNeverTheDatabaseOrAnotherFile) {
  const Server server;
  EXPECT_THAT(server.order({"backup", server.data() / "rummi.db"}), HasSubstr("is the database itself"));
  const TemporaryFolder folder;
  for (int times = 0; times < 2; ++times) EXPECT_EQ(server.order({"backup", folder / "copy.db"}), "");
  write_file(folder / "notes.txt", "mine");
  EXPECT_THAT(server.order({"backup", folder / "notes.txt"}), HasSubstr("is not a database"));
  EXPECT_EQ(read_file(folder / "notes.txt"), "mine");
}

TEST(Backup, NeverReplacesAnotherServersDatabaseOrAnotherProgramsOrOneInUse) {
  const Server server;
  Server other;
  EXPECT_THAT(server.order({"backup", other.data() / "rummi.db"}), HasSubstr("is a server's database"));
  other.process().signal(SIGTERM);
  other.process().status();
  const TemporaryFolder folder;
  std::filesystem::create_symlink(other.data() / "rummi.db", folder / "link.db");
  for (const std::string& file : {other.data() / "rummi.db", other.data() / "rummi.db-wal", folder / "link.db"})
    EXPECT_THAT(server.order({"backup", file}), HasSubstr("a server's database"));

  store::Database(folder / "recipes.db", store::Database::Access::write).run("CREATE TABLE recipes (name)");
  EXPECT_THAT(server.order({"backup", folder / "recipes.db"}), HasSubstr("is not a database of Rummi's"));

  ASSERT_EQ(server.order({"backup", folder / "copy.db"}), "");
  const store::Database reader = store::open_for_reading(folder / "copy.db");
  EXPECT_THAT(server.order({"backup", folder / "copy.db"}), HasSubstr("is in use"));
}

TEST(Restore, IsRefusedBesideTheLogOfTheDatabaseThatItReplaces) {
  Server server;
  play_match(server, {"--option", "rounds=1"});
  const TemporaryFolder folder;
  server.order({"backup", folder / "copy.db"});
  play_match(server, {"--option", "rounds=1"});
  server.process().signal(SIGKILL);
  server.process().status();
  const std::string log = read_file(server.data() / "rummi.db-wal");
  for (const std::string& content : {std::string(), read_file(folder / "copy.db")}) {
    write_file(server.data() / "rummi.db", content);
    EXPECT_THAT([&] { server.restart(); },
                testing::ThrowsMessage<std::runtime_error>(HasSubstr("rummi.db-wal is from the one before")));
    EXPECT_TRUE(read_file(server.data() / "rummi.db-wal") == log && read_file(server.data() / "rummi.db") == content);
  }
  for (const char* file : {"rummi.db-wal", "rummi.db-shm"}) std::filesystem::remove(server.data() / file);
  server.restart();
  EXPECT_EQ(server.exported().size(), 1U);
}

TEST(QuietServer, HasEverythingInTheDatabaseFileAlone) {
  const Server server;
  play_match(server, {"--option", "rounds=1"});
  EXPECT_TRUE(eventually([&] {
    const TemporaryFolder copy;
    std::filesystem::copy_file(server.data() / "rummi.db", copy / "rummi.db");
    Process exporting({"rummi-server", "export", "--data-dir", copy.path()});
    return exporting.status() == 0 && json_lines(exporting.output()) == server.exported();
  }));
}

TEST(FirstStart, PutsTheKeyAndThePasswordInTheDatabaseItself) {
  Server server;
  const play::Invite link = server.link();
  server.process().signal(SIGKILL);
  server.process().status();
  write_file(server.data() / "rummi.db-wal", "lost");
  server.restart();
  EXPECT_EQ(server.link(), link);
}

TEST(DailyBackup, IsDatedByCheckAndByTheMetrics) {
  const std::uint16_t free_port = Server().address().port;
  const Server server({"--metrics", std::to_string(free_port)});
  EXPECT_THAT(server.order({"check"}), HasSubstr("There is no daily backup yet."));
  const std::string backup = server.data() / "backups/rummi-2020-02-03.db";
  std::filesystem::create_directory(server.data() / "backups");
  server.order({"backup", backup});
  std::filesystem::last_write_time(
      backup, std::chrono::file_clock::from_sys(std::chrono::sys_seconds(std::chrono::seconds(1'580'702'460))));
  EXPECT_THAT(server.order({"check"}), HasSubstr("The last daily backup was made on 2020-02-03 at 04:01 UTC."));
  const RawSocket scraper(free_port);
  scraper.get("/metrics");
  EXPECT_THAT(scraper.rest(), HasSubstr("\nrummi_last_backup_timestamp_seconds 1580702460\n"));
}

}  // namespace rummi::test
