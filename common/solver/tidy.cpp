#include "solver/tidy.hpp"

#include <algorithm>

#include "game/set.hpp"
#include "solver/arrange.hpp"

namespace rummi::solver {

game::Sets tidy(const game::Position& position, const Play& play) {
  game::Sets kept;
  game::Sets rest = play.after;
  for (const game::Tiles& old_set : position.table) {
    const game::TileCounts old_tiles(old_set);
    const auto same = std::ranges::find(rest, old_tiles, [](const game::Tiles& set) { return game::TileCounts(set); });
    if (same != rest.end()) {
      rest.erase(same);
      kept.push_back(old_set);
      continue;
    }
    const auto others = arrange(game::tiles_of(rest) - old_tiles, {}, {}, 0);
    if (!others) continue;
    game::Sets draft = kept;
    draft.push_back(old_set);
    draft.insert(draft.end(), others->sets.begin(), others->sets.end());
    if (game::judge(position, draft)) continue;
    kept.push_back(old_set);
    rest = others->sets;
  }
  kept.insert(kept.end(), rest.begin(), rest.end());
  return kept;
}

}  // namespace rummi::solver
