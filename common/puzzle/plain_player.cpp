#include "puzzle/plain_player.hpp"

#include <algorithm>
#include <tuple>

#include "game/set.hpp"
#include "solver/partial.hpp"
#include "solver/possible_sets.hpp"

namespace rummi::puzzle {

game::Sets plain_players_table(const game::Position& position) {
  constexpr game::RunEnd kEnd = game::RunEnd::thirteen;
  // No two sets are equal in this, so the order in which they are listed does not matter.
  const auto merit = [](const game::Tiles& set) {
    return std::tuple(-solver::jokers_in(set), set.size(), game::TileCounts(set));
  };
  game::Sets table = position.table;
  game::TileCounts rack(position.rack);
  for (game::Sets own; !(own = solver::possible_sets(rack, kEnd)).empty();) {
    table.push_back(game::best_order(std::ranges::max(own, {}, merit), kEnd));
    rack = rack - game::TileCounts(table.back());
  }
  for (const game::Tile tile : position.opened ? rack.tiles() : game::Tiles()) {
    for (game::Tiles& set : table) {
      game::Tiles longer = set;
      longer.push_back(tile);
      if (tile.is_joker() || !game::is_set(longer, kEnd)) continue;
      set = game::best_order(longer, kEnd);
      break;
    }
  }
  return game::judge(position, table) ? position.table : table;
}

}  // namespace rummi::puzzle
