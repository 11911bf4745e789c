#include <gmock/gmock.h>
#include <csignal>

#include "kit/process.hpp"

namespace rummi::test {
namespace {

nlohmann::json load_on(const std::string& url, std::vector<std::string> flags) {
  flags.insert(flags.begin(), {"rummi-cli", "load", "--server", url});
  Process cli(flags);
  EXPECT_EQ(cli.status(), 0) << cli.errors();
  EXPECT_THAT(cli.errors(), testing::StartsWith("measuring\n"));
  return nlohmann::json::parse(cli.output());
}

}  // namespace

TEST(Load, ACrowdThatIsServedInBeatsLosesNoTurnOrDraftPlainOrEncrypted) {
  const Server server;
  play::Invite encrypted = server.link();
  encrypted.server = {"127.0.0.1", server.address().port};
  for (const std::string& url : {server.url(), encrypted.link()}) {
    const nlohmann::json report = load_on(url, {"--rooms", "60", "--seconds", "3", "--rate", "1", "--drafts", "2"});
    EXPECT_EQ(report["errors"], 0);
    EXPECT_THAT(report["turns"].get<int>(), testing::AllOf(testing::Gt(0), testing::Le(180)));
    EXPECT_GT(report["drafts"], report["turns"]);
    EXPECT_EQ(report["drafts_seen"], 3 * report["drafts"].get<int>());
  }
}

TEST(Load, ATurnTakesAtMostFortyBytesAPlayer) {
  const Server server;
  EXPECT_LE(load_on(server.url(), {"--rooms", "4", "--seconds", "3", "--rate", "100"})["bytes_per_turn"], 40);
}

TEST(Load, PlaysRealMatchesInRoomsThatComeAndGo) {
  const Server server;
  const nlohmann::json report =
      load_on(server.url(), {"--rooms", "3", "--seconds", "4", "--rate", "100", "--churn", "--option", "rounds=1"});
  EXPECT_GE(report["matches"], 1);
  EXPECT_EQ(server.exported().size(), report["matches"]);
}

TEST(Load, SaysSoWhereThereIsNoServer) {
  Server server;
  server.process().signal(SIGKILL);
  server.process().status();
  Process cli({"rummi-cli", "load", "--server", server.url()});
  EXPECT_EQ(cli.status(), 1);
  EXPECT_THAT(cli.errors(), testing::HasSubstr("refused"));
}

}  // namespace rummi::test
