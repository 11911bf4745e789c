#include "solver/solve.hpp"

#include <gtest/gtest.h>
#include <map>

#include "game/options.hpp"
#include "game/scoring.hpp"
#include "game/set.hpp"
#include "kit/files.hpp"
#include "kit/notation.hpp"
#include "small_positions.hpp"
#include "solver/steps.hpp"
#include "solver/tidy.hpp"

namespace rummi::test {
namespace {

using solver::Goal;

/// What a draft is worth for the goal, and then how many of the table's sets it leaves alone.
std::pair<int, int> merit(const game::Position& position, Goal goal, const game::Sets& draft) {
  const game::Tiles laid = (game::tiles_of(draft) - game::tiles_of(position.table)).tiles();
  std::vector<game::TileCounts> left(draft.begin(), draft.end());
  for (const game::Tiles& set : position.table) {
    if (const auto same = std::ranges::find(left, game::TileCounts(set)); same != left.end()) left.erase(same);
  }
  return {goal == Goal::tiles ? static_cast<int>(laid.size()) : rack_worth(laid, position.rules),
          static_cast<int>(draft.size() - left.size())};
}

}  // namespace

TEST(Solver, AgreesWithBruteForceOnTilesPointsAndTidinessUnderEveryOption) {
  game::SeededRandom random(1);
  int plays = 0;
  int unproven = 0;
  for (int i = 0; i < 900; ++i) {
    const game::Position position = small_position(random);
    SCOPED_TRACE(game::to_text(position.table) + " with " + game::to_text(position.rack));
    std::map<Goal, std::pair<int, int>> best;
    each_legal_draft(position, (game::tiles_of(position.table) + game::TileCounts(position.rack)).tiles(), {},
                     [&](const game::Sets& draft) {
                       for (const Goal goal : {Goal::tiles, Goal::points})
                         best[goal] = std::max(best[goal], merit(position, goal, draft));
                     });
    EXPECT_EQ(solver::solve(position, Goal::tiles).laid.empty(), best.empty());
    for (const auto& [goal, most] : best) {
      const solver::Play play = solver::best_tidy_play(position, goal);
      ++plays;
      ASSERT_EQ(judge(position, play.after), std::nullopt);
      unproven += play.exact ? 0 : 1;
      if (play.exact) {
        EXPECT_EQ(merit(position, goal, play.after).first, most.first);
      }
      // The opening and the joker rule can refuse the one arrangement that tidying tries.
      if (position.opened && position.rules.joker_reuse == game::JokerReuse::any_set &&
          position.rules.joker_penalty > 0) {
        EXPECT_EQ(merit(position, goal, play.after).second, most.second);
      }
    }
  }
  EXPECT_GT(plays, 400);
  EXPECT_LT(unproven, plays / 20);
}

TEST(Solver, FindsTheOneSetOpeningThatNeedsAJokerInAGap) {
  const game::Position position =
      unopened("family opening_sets=one opening_points=40", "", "R7 R8 R10 R11 R12 J K9 B9 Y9");
  EXPECT_EQ(solver::solve(position, Goal::tiles).laid.size(), 9U);
}

TEST(Solver, MayLayFewerTilesForMorePoints) {
  const game::Position position = opened("family", "", "K1 K2 K4 K5 R13 B13 J");
  EXPECT_EQ(solver::solve(position, solver::Goal::tiles).laid, tiles("K1 K2 K4 K5 J"));
  EXPECT_EQ(solver::solve(position, solver::Goal::points).laid, tiles("R13 B13 J"));
}

TEST(Solver, SeesFromTheRackAloneThatNoOpeningIsPossible) {
  const game::Position position = unopened(
      "family play_on_after_opening=true opening_points=60",
      "J R11 R12 | R5 R6 R7 R8 | Y6 K6 B6 R6 | R3 R4 R5 | K4 K5 K6 | K3 B3 Y3 | B6 B7 B8 B9 | K7 K8 K9 K10 K11",
      "B5 K4 Y1 B4 B1 B2 B11 Y3 Y7 K1 K2 Y5 R1 B3 R2 B5 Y2 Y1 K5 Y2 Y4 J K3 R1");
  EXPECT_TRUE(solver::solve(position, solver::Goal::tiles).laid.empty());
}

TEST(Tidying, LeavesAloneTheSetsThatItNeedNotTouch) {
  const game::Position position = opened("family", "K1 K2 K3 | R1 R2 R3 | B1 B2 B3 | Y7 Y8 Y9", "Y10");
  EXPECT_EQ(solver::best_tidy_play(position, Goal::tiles).after, sets("K1 K2 K3 | R1 R2 R3 | B1 B2 B3 | Y7 Y8 Y9 Y10"));
}

TEST(Steps, BorrowAndThenFinishTheSet) {
  const std::vector<solver::Step> steps = solver::steps_to(table_of("K1 K2 K3 K4"), sets("K1 K2 K3 | K4 R4 B4"));
  ASSERT_EQ(steps.size(), 2U);
  EXPECT_EQ(std::tuple(steps[0].tiles, steps[0].from), std::tuple(tiles("K4"), game::SetId{0}));
  EXPECT_EQ(std::tuple(steps[1].tiles, steps[1].from), std::tuple(tiles("R4 B4"), std::nullopt));
  EXPECT_EQ(sets_of(steps[1].table), sets("K1 K2 K3 | K4 R4 B4"));
}

TEST(Steps, EachMovesTilesFromOnePlaceToOneSetAndTheLastGivesThePlay) {
  for (const nlohmann::json& line : cases("solve")) {
    if (line["kind"] == "opening") continue;
    const game::Position position = opened("family", line["table"].get<std::string>(), line["rack"].get<std::string>());
    const solver::Play play = solver::best_tidy_play(position, Goal::tiles);
    game::Table table = table_of(line["table"].get<std::string>());
    game::TileCounts from_rack;
    for (const solver::Step& step : solver::steps_to(table, play.after)) {
      std::map<game::SetId, game::TileCounts> expected;
      for (const game::TableSet& set : table) expected[set.id].add(set.tiles);
      expected[step.to].add(step.tiles);
      if (step.from) expected[*step.from] = expected[*step.from] - game::TileCounts(step.tiles);
      if (!step.from) from_rack.add(step.tiles);
      table = step.table;
      for (const game::TableSet& set : table) ASSERT_EQ(game::TileCounts(set.tiles), expected[set.id]) << line;
    }
    EXPECT_EQ(from_rack.tiles(), play.laid) << line;
    EXPECT_EQ(judge(position, sets_of(table)).has_value(), play.laid.empty()) << line;
  }
}

}  // namespace rummi::test
