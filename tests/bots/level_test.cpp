#include <gtest/gtest.h>
#include <map>

#include "bots/computer.hpp"
#include "game/options.hpp"
#include "kit/notation.hpp"
#include "referee/referee.hpp"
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

std::string laid_in(const game::Move& move, const game::RoundView& round) {
  const game::Table after = changed(round.table, move.draft);
  return game::to_text((game::tiles_of(sets_of(after)) - game::tiles_of(sets_of(round.table))).tiles());
}

std::string laid_by(Level level, const game::RoundView& round) {
  return laid_in(bots::choose_move({}, round, level), round);
}

constexpr const char* kOpenTable =
    "K2 K3 K4 K5 K6 K7 K8 K9 K10 K11 K12 | R2 R3 R4 R5 R6 R7 R8 R9 R10 R11 R12 | B3 B4 B5 B6 B7 B8 B9 B10 B11";
constexpr const char* kRackWithMisfits = "K13 R13 B12 J Y1 Y1 Y5 Y5";

/// Whether it lays its joker, asked as a table asks. `earlier` has what the two racks were worth in each past round.
bool sheds(Level level, std::string_view rules_text, int rivals_tiles, const std::vector<std::vector<int>>& earlier) {
  referee::ComputerTask task{rules(rules_text), {.round = against(rivals_tiles, kOpenTable, kRackWithMisfits)}, level};
  for (const std::vector<int>& worths : earlier)
    task.seen.results.push_back(game::score_round({{}, {}}, task.rules, worths));
  return laid_in(task.think().move, task.seen.round).find('J') != std::string::npos;
}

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
  EXPECT_EQ(laid_by(Level::expert, against(14, kOpenTable, kRackWithMisfits)), "");
  EXPECT_NE(laid_by(Level::expert, against(1, kOpenTable, kRackWithMisfits)).find('J'), std::string::npos);
}

TEST(Expert, OpensWithAsLittleAsItCanAndKeepsItsJoker) {
  EXPECT_EQ(laid_by(Level::expert, against(14, "", "K10 R10 B10 Y1 Y2 Y3 J R7 B1 K5 K5", false)), "K10 R10 B10");
}

TEST(Expert, GoesOutWhenItCan) { EXPECT_EQ(laid_by(Level::expert, against(14, kOpenTable, "K13 B12")), "K13 B12"); }

TEST(Nine, KeepsItsJokerAndLaysOneTileEveryThirdLap) {
  game::MatchView match{.round = against(14, kOpenTable, kRackWithMisfits)};
  std::vector<std::string> plays;
  for (std::uint32_t turn = 2; turn <= 12; turn += 2) {
    match.turn = game::TurnNumber{turn};
    plays.push_back(laid_in(bots::choose_move({}, match, Level::nine), match.round));
  }
  EXPECT_EQ(plays, (std::vector<std::string>{"", "", "K13", "", "", "K13"}));
}

class Holder : public testing::TestWithParam<Level> {};
INSTANTIATE_TEST_SUITE_P(Levels, Holder, testing::Values(Level::nine, Level::expert),
                         [](const auto& level) { return std::string(name(level.param)); });

TEST_P(Holder, GuardsALeadAndGamblesOnADeficitInTheLastRound) {
  for (const char* rules_text : {"family rounds=2", "family rounds=2 scoring=zero_sum"}) {
    EXPECT_TRUE(sheds(GetParam(), rules_text, 1, {{0, 40}})) << rules_text;
    EXPECT_FALSE(sheds(GetParam(), rules_text, 1, {{5, 0}})) << rules_text;
  }
}

TEST_P(Holder, GamblesOnlyWhenNoRoundIsLeftToMakeUpADeficit) {
  EXPECT_TRUE(sheds(GetParam(), "family rounds=12", 1, {{5, 0}}));
  EXPECT_FALSE(sheds(GetParam(), "family rounds=2", 1, {{5, 0}}));
}

TEST_P(Holder, RisksPointsWhereRoundsDecideTheMatch) {
  EXPECT_TRUE(sheds(GetParam(), "family", 1, {}));
  EXPECT_FALSE(sheds(GetParam(), "family match_winner=rounds", 1, {}));
}

// People know these three by name, and measure themselves against them.
TEST(Computer, PlaysAsItAlwaysHasAtEasyMediumAndHard) {
  constexpr std::array kSeated{Level::easy, Level::medium, Level::hard};
  game::SeededRandom random(9);
  std::uint64_t checksum = 0;
  for (const game::Preset preset : game::kPresets) {
    game::Match match{game::rules_of(preset), kSeated.size()};
    while (!match.over()) {
      for (fold(match, next_deal(match, random, solver::can_open)); match.in_play();) {
        const game::Seat seat = match.round.mover;
        const game::Move move = bots::choose_move(match.rules, view_of(match, seat), kSeated[index(seat)]);
        fold(match, *apply(match, seat, match.turn, move));
        for (const char letter : game::to_text(sets_of(match.round.table))) checksum = (checksum * 31) + letter;
      }
    }
  }
  EXPECT_EQ(checksum, 2871662982534388815U);
}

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
      const auto turn = apply(match, seat, match.turn, bots::plan_turn(match.rules, view_of(match, seat), level).move);
      ASSERT_TRUE(turn) << name(level) << " in round " << round << ": " << name(turn.error());
      fold(match, *turn);
    }
  }
}

}  // namespace rummi::test
