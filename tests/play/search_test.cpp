#include <gtest/gtest.h>

#include "fake_device.hpp"
#include "play/history/match_list.hpp"
#include "play/words/wording.hpp"
#include "unicode/user_text.hpp"

namespace rummi::test {

TEST(Search, FindsANameHoweverItIsTypedAndNoOther) {
  const auto finds = [](const char* typed, const char* name) {
    return play::has_name({"beto", unicode::folded(name)}, unicode::folded(typed));
  };
  for (const char* typed : {"Núñez ", " nunez", "NUÑEZ  ana", "nuñez\u00A0", ""})
    EXPECT_TRUE(finds(typed, "Ana Núñez")) << typed;
  EXPECT_FALSE(finds("Ali", "Allan"));
  EXPECT_FALSE(finds("राम", "रमा"));
}

TEST(Search, FindsAMatchUnderItsPresetWhateverItsRoundsAndClock) {
  constexpr int kFamily = 1;
  constexpr int kHouse = 4;
  const play::ScoreSheet brief{.rules = rules("family rounds=1 turn_seconds=0")};
  EXPECT_TRUE(play::has_rules(brief, kFamily));
  EXPECT_FALSE(play::has_rules(brief, kHouse));
  EXPECT_EQ(outline(play::rules_title(brief.rules)), "preset.family");
  EXPECT_TRUE(play::has_rules({.rules = rules("family opening_points=20")}, kHouse));
}

}  // namespace rummi::test
