// Starting and stopping the real server.

#include <gmock/gmock.h>

#include <csignal>

#include "callers.hpp"

#include "store/schema.hpp"

namespace rummi::test {
namespace {

using testing::HasSubstr;

}  // namespace

TEST(Operation, HealthSaysWhetherTheServerIsReady) {
  Server server;
  const std::vector<std::string> health{"rummi-server", "health", "--port", std::to_string(server.address().port)};
  EXPECT_EQ(Process(health).status(), 0);
  server.process().signal(SIGTERM);
  server.process().status();
  EXPECT_EQ(Process(health).status(), 1);
}

TEST(Operation, HealthLooksWhereTheServerListens) {
  const TemporaryFolder folder;
  const Process server({"rummi-server", "--listen", "127.0.0.2", "--port", "0", "--data-dir", folder.path()});
  ASSERT_TRUE(eventually([&] { return play::find_invite(server.output()).has_value(); }));
  const std::string port = std::to_string(play::find_invite(server.output())->server.port);
  EXPECT_EQ(Process({"rummi-server", "health", "--listen", "127.0.0.2", "--port", port}).status(), 0);
}

TEST(Operation, SigtermTellsTheClientsAndExitsCleanlyThoughOneNeverAnswers) {
  Server server;
  Caller caller(server);
  const RawSocket deaf(server);
  ASSERT_EQ(deaf.upgrade(), "101");
  const auto promised = std::chrono::steady_clock::now() + std::chrono::seconds(5);
  server.process().signal(SIGTERM);
  EXPECT_EQ(caller.reason_for_closing(), v1::ERROR_SHUTTING_DOWN);
  EXPECT_EQ(server.process().status(), 0) << server.process().errors();
  EXPECT_LT(std::chrono::steady_clock::now(), promised);
}

TEST(Operation, ASecondServerIsRefusedTheFolderByName) {
  const Server server;
  Process second({"rummi-server", "--listen", "127.0.0.1", "--port", "0", "--data-dir", server.data().path()});
  EXPECT_EQ(second.status(), 1);
  EXPECT_THAT(second.errors(), HasSubstr(server.data() / "rummi.db is held by another rummi-server"));
}

TEST(Operation, KeepsItsLogWhenAnotherProgramOpensAndClosesTheDatabase) {
  const Server server;
  ASSERT_EQ(Process({"rummi-cli", "play", "--server", server.url()}).status(), 0);
  store::open_for_writing(server.data() / "rummi.db");
  EXPECT_TRUE(std::filesystem::exists(server.data() / "rummi.db-wal"));
}

TEST(Operation, TheDatabaseIsReadableByItsOwnerAlone) {
  const Server server;
  using std::filesystem::perms;
  EXPECT_EQ(std::filesystem::status(server.data() / "rummi.db").permissions(), perms::owner_read | perms::owner_write);
}

TEST(Operation, NoSecretReachesTheLog) {
  Server server;
  const TemporaryFolder folder;
  ASSERT_EQ(Process({"rummi-cli", "play", "--server", server.url(), "--identity", folder / "secret"}).status(), 0);
  // Whatever form a secret took in a line, the line would no longer be one of these.
  std::istringstream log(server.process().errors());
  for (std::string line; std::getline(log, line);) {
    EXPECT_THAT(line, testing::MatchesRegex("[^ ]+ info (listening on [0-9.:]+|room [A-Z0-9]{6}: match [0-9a-f]{16})"));
  }
  EXPECT_THAT(read_file(server.data() / "rummi.db-wal"), testing::Not(HasSubstr(read_file(folder / "secret"))));
}

}  // namespace rummi::test
