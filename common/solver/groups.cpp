#include "solver/groups.hpp"

#include <numeric>

namespace rummi::solver {
namespace {

struct Grouping {
  int groups = 0;
  /// Not counting jokers.
  int tiles = 0;
};

/// Some tiles make `n` groups exactly when there are 3n to 4n of them, and at most `n` of a colour.
constexpr std::optional<Grouping> best_grouping(const Spare& spare, int jokers) {
  const int required = spare.required[0] + spare.required[1] + spare.required[2] + spare.required[3];
  std::optional<Grouping> best;
  for (int groups = std::ranges::max(spare.required);; ++groups) {
    int tiles = 0;
    for (const int of_colour : spare.tiles) tiles += std::min(of_colour, groups);
    if (tiles + jokers < 3 * groups) return best;
    tiles = std::min(tiles, (4 * groups) - jokers);
    if (tiles >= required && (!best || tiles > best->tiles)) best = Grouping{groups, tiles};
  }
}

/// Tries every Spare whose counts fall from colour to colour, which gives each shape once.
constexpr void fill_left_out(LeftOutTable& table, Spare& spare, int colour, int shape) {
  if (colour == game::kColours) {
    const int tiles = std::accumulate(spare.tiles.begin(), spare.tiles.end(), 0);
    for (int jokers = 0; jokers <= kMostJokers; ++jokers) {
      const auto grouping = best_grouping(spare, jokers);
      table[shape][jokers] = grouping ? static_cast<std::int8_t>(tiles - grouping->tiles) : kNoGroups;
    }
    return;
  }
  for (int tiles = colour == 0 ? 3 : spare.tiles[colour - 1]; tiles >= 0; --tiles) {
    for (int required = colour == 0 ? tiles : std::min(tiles, spare.required[colour - 1]); required >= 0; --required) {
      spare.tiles[colour] = tiles;
      spare.required[colour] = required;
      fill_left_out(table, spare, colour + 1, shape + spare_shape(tiles, required));
    }
  }
}

}  // namespace

const LeftOutTable& left_out_of_groups() {
  static constexpr LeftOutTable kTable = [] {
    LeftOutTable table{};
    Spare spare;
    fill_left_out(table, spare, 0, 0);
    return table;
  }();
  return kTable;
}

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
