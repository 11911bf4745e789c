#include "solver/explain.hpp"

#include "small_positions.hpp"
#include "solver/solve.hpp"
#include "step_checks.hpp"

namespace rummi::test {
namespace {

using solver::Technique;
using Techniques = std::vector<Technique>;

Techniques techniques_in(const game::Position& position, std::string_view after) {
  const game::Table table = solver::numbered(position.table);
  const solver::WorkedPlay play = solver::explain(position, table, sets(after));
  expect_sound_steps(position, table, play);
  Techniques techniques;
  for (const solver::PlayStep& step : play.steps) techniques.push_back(step.technique);
  return techniques;
}

void expect_explained(const game::Position& position, const game::Sets& after) {
  SCOPED_TRACE(game::to_text(position.table) + " to " + game::to_text(after));
  const game::Table table = solver::numbered(position.table);
  const solver::WorkedPlay play = solver::explain(position, table, after);
  ASSERT_FALSE(play.steps.empty());
  expect_sound_steps(position, table, play);
  const game::Sets last = sets_of(play.steps.back().table);
  EXPECT_EQ(std::multiset<game::TileCounts>(last.begin(), last.end()),
            std::multiset<game::TileCounts>(after.begin(), after.end()));
}

}  // namespace

TEST(Technique, OfANewSetAndOfAddingNeedsNoTileOfTheTable) {
  EXPECT_EQ(techniques_in(opened("family", "K4 K5 K6", "K3 K7 R9 B9 Y9"), "K3 K4 K5 K6 K7 | R9 B9 Y9"),
            (Techniques{Technique::new_set, Technique::add}));
}

TEST(Technique, OfBorrowingTakesWhatASetCanSpare) {
  EXPECT_EQ(techniques_in(opened("family", "B4 B5 B6 B7", "R7 K7"), "B4 B5 B6 | B7 R7 K7"),
            Techniques{Technique::borrow});
}

TEST(Technique, OfSplittingCutsARunOrTakesASetApart) {
  EXPECT_EQ(techniques_in(opened("family", "Y3 Y4 Y5 Y6 Y7", "Y5"), "Y3 Y4 Y5 | Y5 Y6 Y7"),
            Techniques{Technique::split});
  EXPECT_EQ(techniques_in(opened("family", "K5 R5 B5 | K2 K3 K4 | R6 R7 R8", "B6 B7"),
                          "K2 K3 K4 K5 | R5 R6 R7 R8 | B5 B6 B7"),
            Techniques{Technique::split});
}

TEST(Technique, OfBorrowingFromTheMiddleOfARunComesAfterASplit) {
  EXPECT_EQ(techniques_in(opened("family", "R1 R2 R3 R4 R5 R6 R7", "K4 B4"), "R1 R2 R3 | R5 R6 R7 | R4 K4 B4"),
            (Techniques{Technique::split, Technique::borrow}));
}

TEST(Technique, OfSwappingGivesASetOneTileForAnother) {
  EXPECT_EQ(techniques_in(opened("family", "K5 R5 B5", "Y5 B6 B7"), "K5 R5 Y5 | B5 B6 B7"),
            Techniques{Technique::swap});
}

TEST(Technique, OfFreeingAJokerUsesItInTheSameStep) {
  for (const char* text : {"family", "boxed", "boxed joker_sets=locked"}) {
    for (const std::string set : {"R10 J R12", "R10 R12 J"}) {
      EXPECT_EQ(techniques_in(opened(text, set, "R11 K3 B3"), "R10 R11 R12 | K3 B3 J"),
                Techniques{Technique::free_joker});
    }
  }
}

TEST(Technique, OfRearrangingTakesThreeSetsApartAtOnce) {
  EXPECT_EQ(
      techniques_in(opened("family", "K1 K2 K3 | R1 R2 R3 | B1 B2 B3", "Y1"), "K1 R1 B1 Y1 | K2 R2 B2 | K3 R3 B3"),
      (Techniques{Technique::rearrange, Technique::add}));
}

TEST(Explanation, OpensBeforeItTouchesTheTable) {
  EXPECT_EQ(techniques_in(unopened("family play_on_after_opening=true", "K1 K2 K3", "K4 R5 R6 R7 K4 B4 Y4"),
                          "K1 K2 K3 K4 | R5 R6 R7 | K4 B4 Y4"),
            (Techniques{Technique::new_set, Technique::new_set, Technique::add}));
}

TEST(Explanation, KeepsTheIdsOfTheTableAndNamesWhatMoves) {
  const game::Table table{{game::SetId{0}, tiles("K1 K2 K3")}, {game::SetId{7}, tiles("B4 B5 B6 B7")}};
  const solver::WorkedPlay play = solver::explain(opened("family", "K1 K2 K3 | B4 B5 B6 B7", "R7 K7"), table,
                                                  sets("B7 R7 K7 | B4 B5 B6 | K1 K2 K3"));
  const game::Table after{table[0], {game::SetId{1}, tiles("R7 K7 B7")}, {game::SetId{7}, tiles("B4 B5 B6")}};
  EXPECT_EQ(play.steps,
            (std::vector<solver::PlayStep>{
                {Technique::borrow, tiles("R7 K7"), tiles("B7"), {game::SetId{7}}, {game::SetId{1}}, after}}));
  EXPECT_EQ(play.moves, 2);
}

TEST(Explanation, LeadsThroughLegalTablesToAnyLegalPlayUnderEveryOption) {
  game::SeededRandom random(2);
  int plays = 0;
  for (int i = 0; i < 150; ++i) {
    const game::Position position = small_position(random);
    each_legal_draft(position, (game::tiles_of(position.table) + game::TileCounts(position.rack)).tiles(), {},
                     [&](const game::Sets& draft) {
                       if (++plays % 5 == 0) expect_explained(position, draft);
                     });
  }
  EXPECT_GT(plays, 3000);
}

TEST(Explanation, CopesWithALargeTableThatIsRebuiltFromEndToEnd) {
  game::SeededRandom random(3);
  for (int i = 0; i < 40; ++i) {
    game::Tiles box = game::all_tiles(game::kMostSeats);
    random.shuffle(box);
    const game::Rules chosen = small_position(random).rules;
    const game::Tiles some(box.begin(), box.begin() + 100 + i);
    const game::Position position{chosen, true, solver::solve({{}, true, {}, some}, solver::Goal::tiles).after,
                                  game::Tiles(box.end() - 15, box.end())};
    expect_explained(position, solver::solve(position, solver::Goal::tiles).after);
  }
}

}  // namespace rummi::test
