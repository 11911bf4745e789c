#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "fake_device.hpp"
#include "kit/files.hpp"
#include "play/history/match_list.hpp"
#include "play/words/wording.hpp"
#include "unicode/user_text.hpp"

namespace rummi::test {
namespace {

bool finds(const play::MatchSearch& search, play::ScoreSheet sheet) {
  sheet.players.push_back({"beto"});
  return search.finds(sheet, {[](const play::Text& name) { return name.value; },
                              [](std::int64_t time) { return static_cast<int>(time / 100); }});
}

bool has_rules(const play::ScoreSheet& sheet, int choice) { return finds({.rules = choice}, sheet); }

}  // namespace

TEST(Search, FoldsCaseAndAccentsAsThePageDoes) {
  const std::vector<nlohmann::json> known = cases("folded");
  ASSERT_FALSE(known.empty());
  for (const nlohmann::json& each : known)
    EXPECT_EQ(unicode::folded(each["text"].get<std::string>()), each["expect"].get<std::string>());
}

TEST(Search, DatesAMatchByItsEndOrWhileItIsUnderWayByItsStart) {
  EXPECT_TRUE(finds({.month = 2}, {.started_at = 100, .ended_at = 200}));
  EXPECT_FALSE(finds({.month = 1}, {.started_at = 100, .ended_at = 200}));
  EXPECT_TRUE(finds({.month = 1}, {.started_at = 100, .room = "ACD347"}));
}

TEST(Search, FindsANameHoweverItIsTypedAndNoOther) {
  const auto finds = [](const char* typed, const char* name) { return test::finds({typed}, {.players = {{name}}}); };
  for (const char* typed : {"Núñez ", " nunez", "NUÑEZ  ana", "nuñez\u00A0", ""})
    EXPECT_TRUE(finds(typed, "Ana Núñez")) << typed;
  EXPECT_FALSE(finds("Ali", "Allan"));
  EXPECT_FALSE(finds("राम", "रमा"));
}

TEST(Search, FindsAMatchUnderItsPresetWhateverItsRoundsAndClock) {
  constexpr int kFamily = 1;
  constexpr int kHouse = 4;
  const play::ScoreSheet brief{.rules = rules("family rounds=1 turn_seconds=0")};
  EXPECT_TRUE(has_rules(brief, kFamily));
  EXPECT_FALSE(has_rules(brief, kHouse));
  EXPECT_EQ(outline(play::rules_title(brief.rules)), "preset.family");
  EXPECT_TRUE(has_rules({.rules = rules("family opening_points=20")}, kHouse));
}

}  // namespace rummi::test
