// The real server process, with `rummi-cli play` on real WebSockets.

#include <gmock/gmock.h>
#include <sys/resource.h>

#include "playing.hpp"
#include "store/schema.hpp"

namespace rummi::test {
namespace {

using nlohmann::json;

std::int64_t journal_length(const Server& server) {
  return store::open_for_reading(server.data() / "rummi.db").integer("SELECT max(id) FROM recent_events").value_or(0);
}

}  // namespace

TEST(RealServer, PlaysWholeMatchesThatAreExportedAfterARestart) {
  Server server;
  std::vector<json> reports;
  for (const char* preset : {"family", "boxed"}) {
    for (const char* players : {"2", "4", "6"})
      reports.push_back(play_match(server, {"--players", players, "--rules", preset}));
  }
  server.restart();
  const std::vector<json> records = server.exported();
  ASSERT_EQ(records.size(), 6U);
  for (std::size_t i = 0; i < records.size(); ++i) {
    EXPECT_EQ(records[i]["id"], reports[i]["match"]);
    EXPECT_EQ(records[i]["totals"], reports[i]["totals"]);
    EXPECT_EQ(records[i]["places"], reports[i]["places"]);
    ASSERT_EQ(records[i]["rounds"].size(), 4U);
    std::size_t turns = 0;
    for (int round = 0; round < 4; ++round) {
      EXPECT_EQ(records[i]["rounds"][round]["scores"], reports[i]["scores"][round]);
      turns += records[i]["rounds"][round]["turns"].size();
    }
    EXPECT_EQ(reports[i]["turns"], turns);
  }
}

TEST(RealServer, TimesOutAnIdleSeatOnItsOwnClock) {
  const Server server;
  const json report = play_match(server, {"--players", "6", "--rules", "boxed", "--idle", "1", "--option", "rounds=1",
                                          "--option", "turn_seconds=1", "--option", "opening_points=0"});
  EXPECT_GT(report["timeouts"], 0);
  const json turns = server.exported().at(0)["rounds"][0]["turns"];
  const auto first = std::ranges::find_if(turns, [](const json& turn) { return turn["seat"] == 1; });
  EXPECT_EQ((*first)["ending"], "time_out");
  EXPECT_EQ((*first)["drawn"], 3);
}

TEST(RealServer, LosesNoTurnWhenItIsKilled) {
  const char* asked = std::getenv("RUMMI_KILLS");
  const int kills = asked != nullptr ? std::stoi(asked) : 20;
  Server server;
  int reconnects = 0;
  for (int killed = 0; killed < kills;) {
    Process play(play_on(server, {"--players", "4", "--think-ms", "1"}));
    for (; killed < kills; ++killed) {
      const std::int64_t before = journal_length(server);
      ASSERT_TRUE(eventually([&] { return journal_length(server) > before + (killed % 7) || !play.running(); }));
      if (!play.running()) break;
      server.restart();
    }
    const json report = report_of(play);
    EXPECT_EQ(report["lost_turns"], 0);
    EXPECT_EQ(server.exported().back()["totals"], report["totals"]);
    reconnects += report["reconnects"].get<int>();
  }
  EXPECT_GE(reconnects, kills);
  EXPECT_EQ(store::open_for_reading(server.data() / "rummi.db")
                .integer("SELECT integrity_check = 'ok' FROM pragma_integrity_check"),
            1);
}

TEST(RealServer, PausesWhileItsFilesCannotGrowAndThenGoesOn) {
  Server server;
  const auto limit_files = [&](rlim_t bytes) {
    const rlimit limit{bytes, RLIM_INFINITY};
    ASSERT_EQ(prlimit(server.process().id(), RLIMIT_FSIZE, &limit, nullptr), 0);
  };
  limit_files(std::filesystem::file_size(server.data() / "rummi.db-wal") + 400'000);
  Process play(play_on(server, {"--players", "2"}));
  ASSERT_TRUE(server.logs("paused until it can be saved"));
  const std::vector<std::string> health{"rummi-server", "health", "--port", std::to_string(server.address().port)};
  Process unhealthy(health);
  EXPECT_EQ(unhealthy.status(), 1);
  EXPECT_NE(unhealthy.errors().find("cannot write to its database"), std::string::npos);
  EXPECT_TRUE(play.running());
  limit_files(RLIM_INFINITY);
  const json report = report_of(play);
  EXPECT_EQ(report["reconnects"], 0);
  EXPECT_EQ(server.exported().at(0)["totals"], report["totals"]);
  EXPECT_EQ(Process(health).status(), 0);
}

}  // namespace rummi::test
