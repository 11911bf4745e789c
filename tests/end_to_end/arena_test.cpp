#include <gmock/gmock.h>

#include "kit/process.hpp"

namespace rummi::test {
namespace {

nlohmann::json arena_of(const std::string& bots, int count, const std::string& unit = "--rounds",
                        const std::string& option = "rounds=4") {
  Process cli({"rummi-cli", "arena", "--bots", bots, unit, std::to_string(count), "--seed", "77", "--option", option});
  EXPECT_EQ(cli.status(), 0) << cli.errors();
  nlohmann::json report = nlohmann::json::parse(cli.output())["bots"];
  for (nlohmann::json& bot : report) {
    EXPECT_EQ(bot["illegal"], 0);
    EXPECT_EQ(bot.erase("p99_think_ms"), 1U);
  }
  return report;
}

}  // namespace

TEST(Arena, EachLevelBeatsTheOneBelow) {
  for (const char* bots : {"medium,easy", "hard,medium", "expert,hard"}) {
    const nlohmann::json report = arena_of(bots, 100);
    EXPECT_GE(report[0]["win_rate"].get<double>() - report[0]["margin"].get<double>(), 0.6) << report;
    EXPECT_LT(report[0]["mean_score"], report[1]["mean_score"]) << report;
  }
}

TEST(Arena, EachStrengthBeatsTheOneBelowWithoutHoldingBack) {
  for (int strength = 2; strength <= 8; ++strength) {
    const nlohmann::json report = arena_of(std::to_string(strength) + "," + std::to_string(strength - 1), 100);
    EXPECT_NEAR(report[0]["win_rate"].get<double>(), 0.69, 0.09 + report[0]["margin"].get<double>()) << report;
    EXPECT_LE(report[0]["longest_hold"], 2) << report;
  }
  EXPECT_GT(arena_of("expert,hard", 10)[0]["longest_hold"], 2);
}

TEST(Arena, StrengthNineBeatsHardInWholeMatchesWithoutLongHolds) {
  const nlohmann::json report = arena_of("9,8", 40, "--matches");
  EXPECT_GT(report[0]["win_rate"], 0.6) << report;
  EXPECT_LT(report[0]["mean_score"], report[1]["mean_score"]) << report;
  EXPECT_EQ(report[0]["longest_hold"], 2) << report;
}

TEST(Arena, CountsAMatchOfOneRoundAsThatRound) {
  EXPECT_EQ(arena_of("medium,3", 10, "--matches", "rounds=1"), arena_of("medium,3", 10));
}

TEST(Arena, GivesAMatchToItsWinnerAndTheMeanScoreOfItsRounds) {
  const nlohmann::json match = arena_of("hard,7", 1, "--matches", "rounds=12");
  EXPECT_EQ(match[0]["win_rate"], match[0]["mean_score"] < match[1]["mean_score"] ? 1 : 0) << match;
  EXPECT_LT(match[1]["mean_score"], 60) << match;
}

TEST(Arena, TakesRoundsOrMatchesButNotBoth) {
  Process cli({"rummi-cli", "arena", "--bots", "hard,easy", "--rounds", "2", "--matches", "2"});
  EXPECT_EQ(cli.status(), 2);
  EXPECT_THAT(cli.errors(), testing::HasSubstr("excludes"));
}

TEST(Arena, RepeatsFromItsSeed) { EXPECT_EQ(arena_of("expert,medium,easy", 12), arena_of("expert,medium,easy", 12)); }

TEST(Arena, PlaysEachDealFromEverySeatSoEqualsTie) {
  for (const char* unit : {"--rounds", "--matches"}) {
    const nlohmann::json report = arena_of("hard,hard", 10, unit);
    EXPECT_EQ(report[0]["win_rate"], 0.5);
    EXPECT_EQ(report[0], report[1]);
  }
}

TEST(Arena, NamesALevelThatDoesNotExist) {
  Process cli({"rummi-cli", "arena", "--bots", "hard,genius"});
  EXPECT_EQ(cli.status(), 2);
  EXPECT_THAT(cli.errors(), testing::HasSubstr("genius"));
}

}  // namespace rummi::test
