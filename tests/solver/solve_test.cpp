#include "solver/solve.hpp"

#include <gtest/gtest.h>

#include "bots/computer.hpp"
#include "game/options.hpp"
#include "game/set.hpp"
#include "kit/notation.hpp"
#include "solver/tidy.hpp"

namespace rummi::test {
namespace {

/// The most tiles of any legal draft, by trying every way to divide the tiles into sets and leftovers.
int most_by_brute_force(const game::Position& position, game::Tiles tiles, game::Sets draft) {
  if (tiles.empty())
    return judge(position, draft) ? 0 : game::tiles_of(draft).size() - game::tiles_of(position.table).size();
  const game::Tile first = tiles.back();
  tiles.pop_back();
  const bool spare = (game::TileCounts(tiles) + game::tiles_of(draft))[first] >= game::tiles_of(position.table)[first];
  int most = spare ? most_by_brute_force(position, tiles, draft) : 0;
  for (unsigned chosen = 0; chosen < 1U << tiles.size(); ++chosen) {
    game::Tiles set{first};
    game::Tiles rest;
    for (std::size_t i = 0; i < tiles.size(); ++i) ((chosen >> i) % 2 == 1 ? set : rest).push_back(tiles[i]);
    if (!is_set(set)) continue;
    draft.push_back(set);
    most = std::max(most, most_by_brute_force(position, rest, draft));
    draft.pop_back();
  }
  return most;
}

/// Ten tiles from a corner of the game, where most of them have to do with each other.
game::Position small_position(game::Random& random) {
  game::Position position{.opened = random.below(3) > 0};
  for (const game::Option& option : game::options())
    option.set(position.rules, option.lowest + random.below(option.highest - option.lowest + 1));
  game::Tiles box = tiles("K8 K9 K10 K11 K12 R8 R9 R10 R11 R12 B9 B10 B11 K9 K10 R10 R11 J J");
  for (int made = 0; made < 2;) {
    random.shuffle(box);
    if (!is_set(game::TileSpan(box).last(3))) continue;
    position.table.emplace_back(box.end() - 3, box.end());
    box.erase(box.end() - 3, box.end());
    ++made;
  }
  position.rack.assign(box.begin(), box.begin() + 4);
  return position;
}

}  // namespace

TEST(Solver, AgreesWithBruteForceUnderEveryOption) {
  game::SeededRandom random(1);
  int plays = 0;
  for (int i = 0; i < 400; ++i) {
    const game::Position position = small_position(random);
    const solver::Play play = solver::solve(position, solver::Goal::tiles);
    const int most =
        most_by_brute_force(position, (game::tiles_of(position.table) + game::TileCounts(position.rack)).tiles(), {});
    plays += most > 0 ? 1 : 0;
    if (!play.exact) continue;
    EXPECT_EQ(std::ssize(play.laid), most) << game::to_text(position.table) << " with " << game::to_text(position.rack);
  }
  EXPECT_GT(plays, 200);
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

TEST(Solver, LeavesAloneTheSetsThatItNeedNotTouch) {
  const game::Position position = opened("family", "K1 K2 K3 | R1 R2 R3 | B1 B2 B3 | Y7 Y8 Y9", "Y10");
  EXPECT_EQ(solver::tidy(position, solver::solve(position, solver::Goal::tiles)),
            sets("K1 K2 K3 | R1 R2 R3 | B1 B2 B3 | Y7 Y8 Y9 Y10"));
}

TEST(Computer, ShowsItsPlayOneSetAtATime) {
  game::RoundView round;
  round.opened = {true, true};
  round.table = table_of("K1 K2 K3 K4");
  round.rack = tiles("R4 B4 Y9 Y10 Y11 R1");
  const bots::Plan plan = bots::plan_turn(rules("family"), round);
  ASSERT_EQ(plan.drafts.size(), 2U);
  EXPECT_EQ(changed(round.table, plan.drafts[0]).size(), 2U);
  EXPECT_EQ(changed(round.table, plan.drafts[1]).size(), 3U);
  EXPECT_EQ(plan.drafts[1], plan.move.draft);
}

}  // namespace rummi::test
