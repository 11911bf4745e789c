#include <gmock/gmock.h>

#include "fake_device.hpp"
#include "play/score/ruling.hpp"
#include "play/score/table_clock.hpp"

namespace rummi::test {
namespace {

using namespace std::chrono_literals;
using testing::StartsWith;

TEST(TableClock, WarnsNamesThePenaltyAndHoldsItsTimeInAPause) {
  FakeClock time;
  FakeDevice device(time);
  play::TableClock clock(device);
  clock.set({.rules = rules("modern"), .seats = {{"Ana"}, {"Beto"}}});
  time.advance(5min);
  clock.tap();
  time.advance(45s);
  clock.pause();
  time.advance(1h);
  clock.tap();
  EXPECT_EQ(clock.status().face.seconds, 15);
  time.advance(15s);
  EXPECT_EQ(device.count(play::Cue::Kind::time_is_short), 1);
  EXPECT_EQ(device.count(play::Cue::Kind::time_is_up), 1);
  EXPECT_EQ(outline(clock.status().prompt), "real.time_up(Ana, 3) real.untouched");
  clock.tap();
  EXPECT_EQ(outline(clock.status().mover), "Beto");
  EXPECT_EQ(clock.status().face.seconds, 60);
}

TEST(TableClock, NamesNoLighterPenaltyWhereThePenaltyIsOneTile) {
  FakeClock time;
  FakeDevice device(time);
  play::TableClock clock(device);
  game::Rules gentle = rules("modern");
  gentle.penalty_tiles = 1;
  clock.set({.rules = gentle, .seats = {{"Ana"}, {"Beto"}}});
  clock.tap();
  time.advance(1min);
  EXPECT_EQ(outline(clock.status().prompt), "real.time_up(Ana, 1)");
}

TEST(Ruling, FollowsTheTablesOwnRules) {
  EXPECT_FALSE(play::ruling_on_set(rules("family"), tiles("R12 R13 R1")).allowed);
  EXPECT_TRUE(play::ruling_on_set(rules("family one_after_13=true"), tiles("R1 R13 R12")).allowed);
  const auto turn = [](const char* rules_text, const char* before, const char* after) {
    return play::ruling_on_turn(rules(rules_text), true, sets(before), sets(after));
  };
  const char* freed = "R4 R5 R6 | K1 K2 K3 J";
  EXPECT_TRUE(turn("family", "R4 J R6 | K1 K2 K3", freed).allowed);
  EXPECT_THAT(outline(turn("boxed", "R4 J R6 | K1 K2 K3", freed).rule), StartsWith("option.joker_reuse.new_set"));
  EXPECT_THAT(outline(turn("family", "R4 R5 R6 R7", "R4 R5 R6").verdict), StartsWith("error.tile_taken"));
  EXPECT_THAT(outline(turn("family", "R4 R5", "R4 R5 R6").verdict), StartsWith("real.bad_before"));
}

}  // namespace
}  // namespace rummi::test
