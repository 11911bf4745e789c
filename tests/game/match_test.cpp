#include "game/match.hpp"

#include <gtest/gtest.h>

#include "kit/notation.hpp"

namespace rummi::test {
namespace {

game::Match dealt_match(const char* rules_text, const std::vector<std::string>& racks) {
  game::Match match{rules(rules_text), static_cast<int>(racks.size())};
  fold(match, rigged_deal(racks));
  return match;
}

game::Turn take_turn(game::Match& match, game::Ending ending, const char* table = "") {
  const game::Move move{ending, change_to(match.round.table, sets(table))};
  game::Turn turn = *apply(match, match.round.mover, match.turn, move);
  fold(match, turn);
  return turn;
}

}  // namespace

TEST(Match, ARoundIsWonByAnEmptyRack) {
  const char* all = "K1 K2 K3 K4 K5 K6 K7 | R7 R8 R9 R10 R11 R12 R13";
  game::Match match = dealt_match("boxed", {all, "J B1 B2 B3 B4 B5 B6 B7 B8 B9 B10 B11 B12 B13"});
  take_turn(match, game::Ending::done, all);
  EXPECT_FALSE(match.in_play());
  EXPECT_EQ(match.results.at(0).scores, (std::vector{121, -121}));
}

TEST(Match, ADrawTakesWhatThePoolStillHas) {
  game::Match match = dealt_match("boxed", {"", ""});
  while (match.round.pool.size() > 2) take_turn(match, game::Ending::draw);
  EXPECT_EQ(take_turn(match, game::Ending::time_out).drawn, 2);
  EXPECT_EQ(take_turn(match, game::Ending::draw).drawn, 0);
}

TEST(Match, ARoundIsBlockedOnlyWhenEveryoneInARowHasPassed) {
  game::Match match = dealt_match("family", {"", "Y11 Y12 Y13"});
  while (!match.round.pool.empty()) take_turn(match, game::Ending::draw);
  take_turn(match, game::Ending::draw);
  take_turn(match, game::Ending::done, "Y11 Y12 Y13");
  take_turn(match, game::Ending::draw);
  EXPECT_TRUE(match.in_play());
  take_turn(match, game::Ending::time_out, "Y11 Y12 Y13");
  EXPECT_TRUE(match.results.at(0).blocked());
}

TEST(Match, ShowsAnOpeningInAnOrderThatIsWorthEnough) {
  game::Match match = dealt_match("boxed", {"J R9 R10", ""});
  take_turn(match, game::Ending::done, "J R9 R10");
  EXPECT_EQ(sets_of(match.round.table), sets("R9 R10 J"));
}

TEST(Match, ATurnCarriesOnlyTheSetsThatChanged) {
  game::Match match = dealt_match("family", {"Y10 Y11 Y12 Y13 B1 B2 B3", ""});
  take_turn(match, game::Ending::done, "B1 B2 B3 | Y10 Y11 Y12");
  take_turn(match, game::Ending::draw);
  const game::TableChange change = take_turn(match, game::Ending::done, "B1 B2 B3 | Y10 Y11 Y12 Y13").change;
  EXPECT_EQ(change.sets, (game::Table{{game::SetId{1}, tiles("Y10 Y11 Y12 Y13")}}));
}

}  // namespace rummi::test
