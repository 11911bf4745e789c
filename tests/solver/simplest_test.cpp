#include "solver/simplest.hpp"

#include <map>

#include "small_positions.hpp"
#include "solver/explain.hpp"
#include "step_checks.hpp"

namespace rummi::test {
namespace {

using solver::Purpose;

/// Moves, and then tiles of the table that they carry.
using MoveCount = std::pair<int, int>;

/// Counts a play's moves straight from their definition: it tries every place that each tile could have come from,
/// and every choice of the parts that stay.
class MoveCounter {
 public:
  MoveCounter(const game::Position& position, const game::Sets& after)
      : left_(position.table.begin(), position.table.end()),
        parts_(left_.size() + 1, std::vector<int>(after.size())),
        table_tiles_(game::tiles_of(position.table).size()) {
    left_.push_back(game::tiles_of(after) - game::tiles_of(position.table));
    for (std::size_t set = 0; set < after.size(); ++set) {
      for (const game::Tile tile : after[set]) tiles_.emplace_back(tile, set);
    }
  }

  MoveCount fewest(std::size_t next = 0, int parts = 0) {
    if (next == tiles_.size()) return with_stayers(0, 0, {parts, table_tiles_});
    MoveCount best{99, 0};
    const auto [tile, set] = tiles_[next];
    for (std::size_t place = 0; place < left_.size(); ++place) {
      if (left_[place][tile] == 0) continue;
      left_[place].add(tile, -1);
      best = std::min(best, fewest(next + 1, parts + (parts_[place][set]++ == 0 ? 1 : 0)));
      --parts_[place][set];
      left_[place].add(tile);
    }
    return best;
  }

 private:
  MoveCount with_stayers(std::size_t place, unsigned taken, MoveCount count) const {
    if (place + 1 == parts_.size()) return count;
    MoveCount best = with_stayers(place + 1, taken, count);
    const int largest = std::ranges::max(parts_[place]);
    for (std::size_t set = 0; set < parts_[place].size(); ++set) {
      if (parts_[place][set] == largest && (taken >> set) % 2 == 0)
        best = std::min(best, with_stayers(place + 1, taken | (1U << set), {count.first - 1, count.second - largest}));
    }
    return best;
  }

  std::vector<game::TileCounts> left_;
  std::vector<std::vector<int>> parts_;
  int table_tiles_;
  std::vector<std::pair<game::Tile, std::size_t>> tiles_;
};

/// For each choice of tiles that can be laid, the least that it takes.
std::map<game::Tiles, MoveCount> fewest_by_brute_force(const game::Position& position) {
  std::map<game::Tiles, MoveCount> fewest;
  std::set<game::Sets> seen;
  const game::TileCounts table = game::tiles_of(position.table);
  each_legal_draft(position, (table + game::TileCounts(position.rack)).tiles(), {}, [&](game::Sets draft) {
    std::ranges::sort(draft);
    if (!seen.insert(draft).second) return;
    const MoveCount count = MoveCounter(position, draft).fewest();
    MoveCount& least = fewest.try_emplace((game::tiles_of(draft) - table).tiles(), count).first->second;
    least = std::min(least, count);
  });
  return fewest;
}

MoveCount count_of(const solver::WorkedPlay& play) {
  int disturbed = 0;
  for (const solver::PlayStep& step : play.steps) disturbed += static_cast<int>(step.moved.size());
  return {play.moves, disturbed};
}

solver::WorkedPlay simplest_in(const game::Position& position, const Purpose& purpose = {},
                               solver::Effort effort = solver::Effort::usual) {
  const game::Table table = solver::numbered(position.table);
  solver::WorkedPlay play = solver::simplest_play(position, table, purpose, effort);
  if (!play.steps.empty()) {
    expect_sound_steps(position, table, play);
    EXPECT_TRUE(purpose.served_by(play.laid));
  }
  return play;
}

}  // namespace

TEST(SimplestPlay, AgreesWithBruteForceUnderEveryOption) {
  game::SeededRandom random(4);
  int plays = 0;
  for (int i = 0; i < 2000; ++i) {
    game::Position position = small_position(random);
    // Some tables have long sets, or a third.
    if (const solver::WorkedPlay first = simplest_in(position);
        i % 2 == 0 && first.laid.size() < 4 && first.moves > 0) {
      position.table = sets_of(first.steps.back().table);
      position.rack = game::without(position.rack, game::TileCounts(first.laid));
    }
    SCOPED_TRACE(game::to_text(position.table) + " with " + game::to_text(position.rack));
    const auto fewest = fewest_by_brute_force(position);
    for (const Purpose& purpose :
         {Purpose{}, Purpose{2}, Purpose::going_out(position), Purpose{1, {position.rack[0]}}}) {
      std::optional<MoveCount> least;
      for (const auto& [laid, count] : fewest) {
        if (purpose.served_by(laid)) least = std::min(least.value_or(count), count);
      }
      const solver::WorkedPlay play = simplest_in(position, purpose);
      ASSERT_EQ(count_of(play), least.value_or(MoveCount{})) << "position " << i;
      plays += play.fewest ? 1 : 0;
    }
  }
  EXPECT_GT(plays, 2500);
}

TEST(SimplestPlay, IsNotTheLargest) {
  const game::Position position = opened("family", "B4 B5 B6 B7 | Y1 Y2 Y3", "R7 K7 Y4 K12");
  EXPECT_EQ(simplest_in(position).laid, tiles("Y4"));
  EXPECT_EQ(simplest_in(position, {2}).laid, tiles("K7 R7"));
  EXPECT_EQ(solver::largest_play(position, solver::numbered(position.table)).laid, tiles("K7 R7 Y4"));
}

TEST(SimplestPlay, BreaksTiesByTheEasierTechniqueAndThenByMoreTiles) {
  EXPECT_EQ(simplest_in(opened("family", "Y2 Y3 Y4", "Y1 Y5 Y6 Y7 K9 R9 B9")).hardest, solver::Technique::new_set);
  EXPECT_EQ(simplest_in(opened("family", "Y2 Y3 Y4 | K9 R9 B9", "Y9 Y1 Y5")).laid, tiles("Y1 Y5"));
}

TEST(SimplestPlay, OpensWithTheFewestSets) {
  const solver::WorkedPlay play = simplest_in(unopened("family", "", "K1 K2 K3 R5 R6 R7 K4 B4 Y4 Y13"));
  EXPECT_EQ(play.moves, 2);
  EXPECT_EQ(play.laid, tiles("K4 R5 R6 R7 B4 Y4"));
}

TEST(SimplestPlay, HasNoStepsWhereNothingServes) {
  const game::Position position = opened("family", "Y2 Y3 Y4", "Y5 K9");
  for (const Purpose& purpose : {Purpose{2}, Purpose{3}, Purpose{1, tiles("K9")}, Purpose{1, tiles("Y1")}})
    EXPECT_EQ(simplest_in(position, purpose), solver::WorkedPlay{});
}

TEST(SimplestPlay, IsLegalAndRepeatableWhenTheWorkRunsOut) {
  const game::Position position = opened("family",
                                         "Y9 Y10 Y11 Y12 Y13 | R7 J R9 R10 | K11 R11 Y11 | K8 K9 K10 K11 K12 K13 | "
                                         "K1 K2 J K4 | R1 R2 R3 | Y1 Y2 Y3 Y4 | R1 B1 Y1 K1 | B2 B3 B4 B5 B6 B7 | "
                                         "Y4 Y5 Y6 Y7",
                                         "Y12 B3 R5 K4");
  const solver::WorkedPlay hasty = simplest_in(position, Purpose::going_out(position), solver::Effort::probe);
  EXPECT_EQ(hasty.laid.size(), 4U);
  EXPECT_FALSE(hasty.fewest);
  EXPECT_EQ(hasty, simplest_in(position, Purpose::going_out(position), solver::Effort::probe));
}

TEST(SimplestPlay, IsFoundOnTheLargestTablesUnderEveryOption) {
  game::SeededRandom random(5);
  for (int i = 0; i < 12; ++i) {
    game::Tiles box = game::all_tiles(game::kMostSeats);
    random.shuffle(box);
    const game::Tiles some(box.begin(), box.end() - 25);
    const game::Position position{small_position(random).rules, true,
                                  solver::solve({{}, true, {}, some}, solver::Goal::tiles).after,
                                  game::Tiles(box.end() - 25, box.end())};
    const game::Table table = solver::numbered(position.table);
    const solver::WorkedPlay play = solver::largest_play(position, table);
    expect_sound_steps(position, table, play);
    EXPECT_GE(play.laid.size(), solver::solve(position, solver::Goal::tiles).laid.size());
  }
}

}  // namespace rummi::test
