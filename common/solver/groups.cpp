#include "solver/groups.hpp"

#include <numeric>

namespace rummi::solver {

game::Sets make_groups(int number, const Spare& spare, int jokers) {
  const Grouping grouping = best_grouping(spare, jokers).value_or(Grouping{});
  int optional_left = grouping.tiles - std::accumulate(spare.required.begin(), spare.required.end(), 0);
  game::Sets groups(grouping.groups);
  // Dealing the tiles round the groups keeps their sizes level, and the copies of a colour apart.
  std::size_t dealt = 0;
  const auto deal = [&](game::Tile tile, int copies) {
    for (int i = 0; i < copies; ++i) groups[dealt++ % groups.size()].push_back(tile);
  };
  for (int colour = 0; colour < game::kColours; ++colour) {
    const int required = spare.required[colour];
    const int optional = std::min(optional_left, std::min(spare.tiles[colour], grouping.groups) - required);
    optional_left -= optional;
    deal(game::Tile(static_cast<game::Colour>(colour), number), required + optional);
  }
  deal(game::Tile::joker(), jokers);
  return groups;
}

}  // namespace rummi::solver
