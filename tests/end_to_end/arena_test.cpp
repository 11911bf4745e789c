#include <gmock/gmock.h>

#include "kit/process.hpp"

namespace rummi::test {
namespace {

nlohmann::json arena_of(const std::string& bots, int rounds) {
  Process cli({"rummi-cli", "arena", "--bots", bots, "--rounds", std::to_string(rounds), "--seed", "77"});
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
  for (int strength = 2; strength <= 9; ++strength) {
    const nlohmann::json report = arena_of(std::to_string(strength) + "," + std::to_string(strength - 1), 100);
    EXPECT_NEAR(report[0]["win_rate"].get<double>(), 0.69, 0.09 + report[0]["margin"].get<double>()) << report;
    EXPECT_LE(report[0]["longest_hold"], 2) << report;
  }
  EXPECT_GT(arena_of("expert,hard", 10)[0]["longest_hold"], 2);
}

TEST(Arena, RepeatsFromItsSeed) { EXPECT_EQ(arena_of("expert,medium,easy", 12), arena_of("expert,medium,easy", 12)); }

TEST(Arena, PlaysEachDealFromEverySeatSoEqualsTie) {
  const nlohmann::json report = arena_of("hard,hard", 40);
  EXPECT_EQ(report[0]["win_rate"], 0.5);
  EXPECT_EQ(report[0], report[1]);
}

TEST(Arena, NamesALevelThatDoesNotExist) {
  Process cli({"rummi-cli", "arena", "--bots", "hard,genius"});
  EXPECT_EQ(cli.status(), 2);
  EXPECT_THAT(cli.errors(), testing::HasSubstr("genius"));
}

}  // namespace rummi::test
