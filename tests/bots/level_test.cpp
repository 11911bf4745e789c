#include <gtest/gtest.h>
#include <map>

#include "bots/computer.hpp"
#include "game/options.hpp"
#include "kit/notation.hpp"
#include "solver/solve.hpp"

namespace rummi::test {
namespace {

using game::Level;

/// Seat 0's view against one rival.
game::RoundView against(int rivals_tiles, std::string_view table, std::string_view rack, bool opened = true) {
  game::RoundView round;
  round.opened = {opened, true};
  round.table = table_of(table);
  round.rack = tiles(rack);
  round.rack_sizes = {static_cast<int>(round.rack.size()), rivals_tiles};
  round.pool_size = 106 - game::tiles_of(sets(table)).size() - round.rack_sizes[0] - rivals_tiles;
  return round;
}

std::string laid_by(Level level, const game::RoundView& round) {
  const game::Table after = changed(round.table, bots::choose_move({}, round, level).draft);
  return game::to_text((game::tiles_of(sets_of(after)) - game::tiles_of(sets_of(round.table))).tiles());
}

constexpr const char* kOpenTable =
    "K2 K3 K4 K5 K6 K7 K8 K9 K10 K11 K12 | R2 R3 R4 R5 R6 R7 R8 R9 R10 R11 R12 | B3 B4 B5 B6 B7 B8 B9 B10 B11";

}  // namespace

TEST(Easy, LaysItsOwnSetsAndAddsToEndsButNeverBorrows) {
  EXPECT_EQ(laid_by(Level::easy, against(14, "K1 K2 K3 K4", "Y9 Y10 Y11 K5 K6 R1 B1")), "K5 K6 Y9 Y10 Y11");
  EXPECT_EQ(laid_by(Level::easy, against(14, "R4 J R6", "R5 K1 B9")), "");
}

TEST(Medium, BorrowsFromOneSetButSometimesOverlooksIt) {
  std::map<std::string, int> plays;
  for (int rivals_tiles = 1; rivals_tiles <= 50; ++rivals_tiles)
    ++plays[laid_by(Level::medium, against(rivals_tiles, "K1 K2 K3 K4", "R4 B4 Y9"))];
  EXPECT_GT(plays["R4 B4"], 30);
  EXPECT_GT(plays[""], 2);
}

TEST(Hard, TurnsRunsIntoGroupsWhichMediumCannot) {
  const game::RoundView round = against(14, "K1 K2 K3 | R1 R2 R3 | B1 B2 B3", "Y2 K9");
  EXPECT_EQ(laid_by(Level::hard, round), "Y2");
  EXPECT_EQ(laid_by(Level::medium, round), "");
}

TEST(Expert, HoldsBackUntilARivalIsCloseAndThenSheds) {
  EXPECT_EQ(laid_by(Level::expert, against(14, kOpenTable, "K13 R13 B12 J Y1 Y1 Y5 Y5")), "");
  EXPECT_NE(laid_by(Level::expert, against(1, kOpenTable, "K13 R13 B12 J Y1 Y1 Y5 Y5")).find('J'), std::string::npos);
}

TEST(Expert, OpensWithAsLittleAsItCanAndKeepsItsJoker) {
  EXPECT_EQ(laid_by(Level::expert, against(14, "", "K10 R10 B10 Y1 Y2 Y3 J R7 B1 K5 K5", false)), "K10 R10 B10");
}

TEST(Expert, GoesOutWhenItCan) { EXPECT_EQ(laid_by(Level::expert, against(14, kOpenTable, "K13 B12")), "K13 B12"); }

TEST(Computer, ShowsItsPlayOneMoveAtATime) {
  const game::RoundView round = against(14, "K1 K2 K3 K4", "R4 B4 Y9 Y10 Y11 R1");
  const bots::Plan plan = bots::plan_turn({}, round);
  ASSERT_EQ(plan.drafts.size(), 3U);
  EXPECT_EQ(plan.drafts.back(), plan.move.draft);
  EXPECT_EQ(judge(position_of({}, round, game::Seat{}), sets_of(changed(round.table, plan.move.draft))), std::nullopt);
}

TEST(Computer, MakesOnlyLegalMovesAtEveryLevelUnderAnyOptions) {
  game::SeededRandom random(6);
  for (int round = 0; round < 60; ++round) {
    game::Match match{{}, 2 + (round % 5)};
    for (const game::Option& option : game::options())
      option.set(match.rules, option.lowest + random.below(option.highest - option.lowest + 1));
    for (fold(match, next_deal(match, random, solver::can_open)); match.in_play();) {
      const game::Seat seat = match.round.mover;
      const Level level = game::kLevels[(index(seat) + round) % game::kLevels.size()];
      const auto turn =
          apply(match, seat, match.turn, bots::plan_turn(match.rules, view_of(match, seat).round, level).move);
      ASSERT_TRUE(turn) << name(level) << " in round " << round << ": " << name(turn.error());
      fold(match, *turn);
    }
  }
}

}  // namespace rummi::test
