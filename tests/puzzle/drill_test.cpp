#include "puzzle/drill.hpp"

#include <gtest/gtest.h>

#include <set>

#include "game/set.hpp"
#include "kit/notation.hpp"
#include "puzzle/measure.hpp"
#include "solver/explain.hpp"
#include "solver/simplest.hpp"

namespace rummi::test {

TEST(Drill, NeedsItsTechniqueAndNoHarderOne) {
  for (int number = 0; number < solver::kTechniques; ++number) {
    const auto technique = static_cast<solver::Technique>(number);
    for (std::uint32_t seed = 0; seed < 8; ++seed) {
      const auto [position, solution] = puzzle::for_technique(seed, technique);
      SCOPED_TRACE(game::to_text(position.table) + " with " + game::to_text(position.rack));
      EXPECT_TRUE(puzzle::solves(position, solution));
      EXPECT_TRUE(game::TileCounts(game::all_tiles(4)).holds(game::tiles_of(solution)));
      for (const game::Tiles& set : position.table) EXPECT_TRUE(reads_as_set(set, position.rules.run_end));
      EXPECT_EQ(puzzle::needs_only_adding(position), technique <= solver::Technique::add);
      const solver::Purpose out = solver::Purpose::going_out(position);
      EXPECT_EQ(solver::simplest_play(position, solver::numbered(position.table), out).hardest, technique);
    }
  }
}

TEST(Drill, DependsOnItsSeedAlone) {
  std::set<game::Sets> tables;
  for (std::uint32_t seed = 0; seed < 10; ++seed)
    tables.insert(puzzle::for_technique(seed % 5, solver::Technique::swap).position.table);
  EXPECT_EQ(tables.size(), 5U);
}

}  // namespace rummi::test
