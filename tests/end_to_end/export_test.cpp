#include <gmock/gmock.h>

#include "game/notation.hpp"
#include "game/typed_tiles.hpp"
#include "playing.hpp"
#include "records/record_reader.hpp"
#include "store/schema.hpp"

namespace rummi::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;

}  // namespace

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
  EXPECT_THAT(verify("{\"id\": \"" + std::string(play::kLargestRecord, 'x')), HasSubstr("larger than 8 MB"));
  changed = record;
  changed["rounds"][0]["turned_up"].erase(record["rounds"][0]["turned_up"].size() - 1);
  EXPECT_THAT(verify(changed.dump()), HasSubstr("its starter is not chosen by the rules"));
  changed["version"] = 3;
  EXPECT_THAT(verify(changed.dump()), HasSubstr("newer version"));
  EXPECT_THAT(verify(record.dump().substr(0, 500)), testing::AllOf(testing::StartsWith("2 "), HasSubstr("cut short")));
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

TEST(RealServer, SaysInCsvWhetherAMatchHadHouseRules) {
  for (const std::string house : {"false", "true"}) {
    const Server server;
    play_match(server, {"--players", "2", "--option", house == "true" ? "one_after_13=true" : "rounds=4"});
    const std::string csv = server.order({"export", "--format", "csv"});
    EXPECT_THAT(csv, HasSubstr(",place,house_rules,name,level,abandoned,won,origin,entered_by\r\n"));
    EXPECT_THAT(csv, HasSubstr("," + house + ",\"Player 1\","));
  }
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

TEST(RealServer, WritesEveryRecordInThePresentVersion) {
  const Server server;
  play_match(server, {"--option", "rounds=1"});
  play_match(server, {"--rules", "modern", "--option", "one_after_13=true", "--option", "joker_sets=locked"});
  const std::vector<json> records = server.exported();
  EXPECT_EQ(records.at(0)["version"], 2);
  EXPECT_EQ(records.at(1)["version"], 2);
  const TemporaryFolder folder;
  write_file(folder / "record", records.at(1).dump());
  EXPECT_EQ(Process({"rummi-cli", "verify", folder / "record"}).status(), 0);
}

TEST(Verify, PrintsNoneOfARecordsEscapeCodes) {
  const std::string codes = "\x1B[2J\x07\u009B\u202E\u202C";
  const TemporaryFolder folder;
  for (const char* field : {"/rules/preset", "/rules/scoring", "/rounds/0/order", "/rounds/0/lead", "/version"}) {
    json record = json::parse(read_file(source_file("tests/fixtures/0.2.0/match.json")));
    record[json::json_pointer(field)] = codes;
    write_file(folder / "record", record.dump());
    Process verify({"rummi-cli", "verify", folder / "record"});
    EXPECT_EQ(verify.status(), 1) << field;
    for (const char* code : {"\x1B", "\x07", "\u009B", "\u202E\u202C", "\u202C"})
      EXPECT_THAT(verify.errors(), testing::Not(HasSubstr(code))) << field;
  }
}

}  // namespace rummi::test
