#pragma once

// Positions that are small enough for brute force, and the brute force.

#include <functional>

#include "game/options.hpp"
#include "game/set.hpp"
#include "kit/notation.hpp"

namespace rummi::test {

/// Gives `take` every legal draft, by trying every way to divide the tiles into sets and leftovers.
inline void each_legal_draft(const game::Position& position, game::Tiles tiles, game::Sets draft,
                             const std::function<void(const game::Sets&)>& take) {
  if (tiles.empty()) {
    if (!judge(position, draft)) take(draft);
    return;
  }
  const game::Tile first = tiles.back();
  tiles.pop_back();
  const bool spare = (game::TileCounts(tiles) + game::tiles_of(draft))[first] >= game::tiles_of(position.table)[first];
  if (spare) each_legal_draft(position, tiles, draft, take);
  for (unsigned chosen = 0; chosen < 1U << tiles.size(); ++chosen) {
    game::Tiles set{first};
    game::Tiles rest;
    for (std::size_t i = 0; i < tiles.size(); ++i) ((chosen >> i) % 2 == 1 ? set : rest).push_back(tiles[i]);
    if (!is_set(set, position.rules.run_end)) continue;
    draft.push_back(set);
    each_legal_draft(position, rest, draft, take);
    draft.pop_back();
  }
}

/// Ten tiles from a corner of the game, where most of them have to do with each other.
inline game::Position small_position(game::Random& random) {
  game::Position position{.opened = random.below(3) > 0};
  for (const game::Option& option : game::options())
    option.set(position.rules, option.lowest + random.below(option.highest - option.lowest + 1));
  game::Tiles box = tiles("K8 K9 K10 K11 K12 R8 R9 R10 R11 R12 B9 B10 B11 K9 K10 R10 R11 J J");
  if (random.below(2) == 0) box = tiles("K1 K2 K3 K4 K2 K2 R1 R2 R3 R2 B2 B2 Y2 K12 K13 J J J J");
  if (random.below(3) == 0) box = tiles("K11 K12 K13 K1 K1 K2 K3 K13 R12 R13 R1 R1 R2 B13 B1 J J");
  for (int made = 0; made < 2;) {
    random.shuffle(box);
    if (!is_set(game::TileSpan(box).last(3), position.rules.run_end)) continue;
    position.table.emplace_back(box.end() - 3, box.end());
    box.erase(box.end() - 3, box.end());
    ++made;
  }
  position.rack.assign(box.begin(), box.begin() + 4);
  return position;
}

}  // namespace rummi::test
