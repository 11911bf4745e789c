#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "game/opening.hpp"
#include "game/set.hpp"
#include "kit/notation.hpp"
#include "solver/worked_play.hpp"

namespace rummi::test {

/// The judge stops at a draft that lays nothing or is worth too little, before it looks at the jokers. So this adds a
/// set from a larger rack, for a player who has opened.
inline bool is_legal_so_far(game::Position position, game::Sets draft) {
  if (!position.opened && game::touches_table(position.table, draft)) return !judge(position, draft);
  position.opened = true;
  if (judge(position, draft) == game::Refusal::nothing_played) {
    draft.push_back(tiles("Y5 Y6 Y7"));
    position.rack = draft.back();
  }
  return !judge(position, draft);
}

/// Each step leaves a legal table, lays the tiles that it names and changes just the sets that it names.
inline void expect_sound_steps(const game::Position& position, game::Table table, const solver::WorkedPlay& play) {
  for (const solver::PlayStep& step : play.steps) {
    const game::Sets draft = sets_of(step.table);
    EXPECT_TRUE(is_legal_so_far(position, draft)) << game::to_text(draft);
    EXPECT_EQ(game::tiles_of(draft), game::tiles_of(sets_of(table)) + game::TileCounts(step.from_rack));
    std::set named(step.sources.begin(), step.sources.end());
    named.insert(step.targets.begin(), step.targets.end());
    for (const game::TableSet& set : change_between(table, step.table).sets) {
      EXPECT_TRUE(named.contains(set.id));
      EXPECT_TRUE(set.tiles.empty() || reads_as_set(set.tiles, position.rules.run_end));
    }
    EXPECT_EQ(step.moved.empty(), step.technique <= solver::Technique::add);
    table = step.table;
  }
  EXPECT_EQ(judge(position, sets_of(table)), std::nullopt);
  EXPECT_EQ(game::tiles_of(sets_of(table)), game::tiles_of(position.table) + game::TileCounts(play.laid));
}

}  // namespace rummi::test
