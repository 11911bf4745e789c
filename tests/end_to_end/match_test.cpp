// The real server process, with `rummi-cli play` on real WebSockets.

#include <gmock/gmock.h>
#include <sys/resource.h>

#include <csignal>

#include "game/notation.hpp"
#include "kit/process.hpp"
#include "store/schema.hpp"
#include "wire/record_reader.hpp"

namespace rummi::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;

std::vector<std::string> play_on(const Server& server, std::vector<std::string> flags) {
  flags.insert(flags.begin(), {"rummi-cli", "play", "--server", server.url()});
  return flags;
}

json report_of(Process& play) {
  EXPECT_EQ(play.status(), 0) << play.errors();
  return json::parse(play.output());
}

json play_match(const Server& server, std::vector<std::string> flags) {
  Process play(play_on(server, std::move(flags)));
  return report_of(play);
}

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

TEST(RealServer, ExportsRecordsThatVerifyHoweverTheyAreSavedUntilOneThingIsChanged) {
  const Server server;
  play_match(server, {"--players", "3", "--rules", "boxed"});
  const json record = server.exported().at(0);
  const TemporaryFolder folder;
  const auto verify = [&](const std::string& text) {
    write_file(folder / "records", text);
    Process cli({"rummi-cli", "verify", folder / "records"});
    const int status = cli.status();
    return std::to_string(status) + " " + cli.output() + cli.errors();
  };
  EXPECT_EQ(verify("\uFEFF" + record.dump() + "\r\n" + record.dump(2)), "0 {\"matches\":2,\"bad\":0}\n");

  json changed = record;
  changed["ended_at"] = "2026-12-25 18:30:00Z";
  EXPECT_THAT(verify(changed.dump()), testing::StartsWith("0 "));
  changed["rounds"][1]["scores"][2] = 999;
  EXPECT_THAT(verify(changed.dump()),
              testing::AllOf(testing::StartsWith("1 "), HasSubstr("round 2: the score of seat 2")));
  changed = record;
  changed["rounds"][0]["turns"][3]["drawn"] = 7;
  EXPECT_THAT(verify(changed.dump()), HasSubstr("round 1, turn 4: "));
  changed = record;
  game::Tiles pool = *game::read_tiles(record["rounds"][0]["order"].get<std::string>());
  std::swap(pool.back(),
            *std::ranges::find_if(pool.rbegin(), pool.rend(), [&](game::Tile tile) { return tile != pool.back(); }));
  changed["rounds"][0]["order"] = game::to_text(pool);
  EXPECT_THAT(verify(changed.dump()), HasSubstr("round 1, the deal: its order does not match its seal"));
  EXPECT_THAT(verify("{\"id\": \"" + std::string(wire::kLargestRecord, 'x')), HasSubstr("larger than 8 MB"));
  changed = record;
  changed["rounds"][0]["turned_up"].erase(record["rounds"][0]["turned_up"].size() - 1);
  EXPECT_THAT(verify(changed.dump()), HasSubstr("its starter is not chosen by the rules"));
  changed["version"] = 2;
  EXPECT_THAT(verify(changed.dump()), HasSubstr("newer version"));
  EXPECT_THAT(verify(record.dump().substr(0, 500)), testing::AllOf(testing::StartsWith("2 "), HasSubstr("cut short")));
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
  ASSERT_TRUE(
      eventually([&] { return server.process().errors().find("paused until it can be saved") != std::string::npos; }));
  EXPECT_TRUE(play.running());
  limit_files(RLIM_INFINITY);
  const json report = report_of(play);
  EXPECT_EQ(report["reconnects"], 0);
  EXPECT_EQ(server.exported().at(0)["totals"], report["totals"]);
}

TEST(RealServer, BackupOfALiveServerRestoresItsMatches) {
  const Server server;
  play_match(server, {"--players", "2"});
  const TemporaryFolder restored;
  EXPECT_EQ(Process({"rummi-server", "backup", "--data-dir", server.data().path(), restored / "rummi.db"}).status(), 0);
  Process exporting({"rummi-server", "export", "--data-dir", restored.path()});
  EXPECT_EQ(exporting.status(), 0);
  EXPECT_EQ(json_lines(exporting.output()), server.exported());
  EXPECT_EQ(Process({"rummi-server", "backup", "--data-dir", restored.path(), restored / "rummi.db"}).status(), 2);
}

TEST(RealServer, ExportsNamesAsTextInCsv) {
  const Server server;
  play_match(server, {"--players", "2", "--option", "rounds=1", "--name", "=1+1", "--name", "Ñu, \"el rápido\""});
  Process exporting({"rummi-server", "export", "--data-dir", server.data().path(), "--format", "csv"});
  EXPECT_EQ(exporting.status(), 0);
  EXPECT_THAT(exporting.output(), testing::StartsWith("\uFEFFmatch,"));
  EXPECT_THAT(exporting.output(), HasSubstr(",1,0,\"'=1+1\","));
  EXPECT_THAT(exporting.output(), HasSubstr(",1,1,\"Ñu, \"\"el rápido\"\"\","));
}

TEST(RealServer, ExportNamesADamagedMatchAndGivesTheOthers) {
  const Server server;
  const json damaged = play_match(server, {"--players", "2"});
  store::open_for_writing(server.data() / "rummi.db").run("DELETE FROM journal WHERE position = 9");
  const json whole = play_match(server, {"--players", "2"});
  Process exporting({"rummi-server", "export", "--data-dir", server.data().path()});
  EXPECT_EQ(exporting.status(), 1);
  EXPECT_THAT(exporting.errors(), HasSubstr(damaged["match"].get<std::string>()));
  EXPECT_EQ(json::parse(exporting.output())["id"], whole["match"]);
}

}  // namespace rummi::test
