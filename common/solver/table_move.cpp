#include "solver/table_move.hpp"

#include <algorithm>

#include "game/set.hpp"

namespace rummi::solver {
namespace {

constexpr int kSetsInRearrangement = 3;

void carry(const game::Tiles& tiles, int from, int to, game::Sets& table) {
  for (const game::Tile tile : tiles) {
    if (from != Part::kRack) table[from].erase(std::ranges::find(table[from], tile));
    if (to != Part::kRack) table[to].push_back(tile);
  }
}

bool only_jokers(const game::Tiles& tiles) {
  return !tiles.empty() && std::ranges::all_of(tiles, &game::Tile::is_joker);
}

/// What the step does to a set that gives tiles.
Technique technique_on(int set, const game::Sets& before, std::span<const TableMove> step, game::RunEnd end) {
  game::Tiles kept = before[set];
  bool cut_in_two = false;
  for (const TableMove& move : step) {
    if (move.from != set) continue;
    if (only_jokers(move.tiles)) return Technique::free_joker;
    if (move.tiles.size() == before[set].size()) return Technique::borrow;
    kept = game::without(kept, game::TileCounts(move.tiles));
    cut_in_two = cut_in_two || (move.tiles.size() > 1 && before[move.to].empty());
  }
  if (only_jokers(kept)) return Technique::free_joker;
  if (game::is_set(kept, end)) return cut_in_two ? Technique::split : Technique::borrow;
  return kept.size() + 1 == before[set].size() ? Technique::swap : Technique::split;
}

}  // namespace

void TableMove::make(game::Sets& table) const { carry(tiles, from, to, table); }

void TableMove::take_back(game::Sets& table) const { carry(tiles, to, from, table); }

Technique technique_of(const game::Sets& before, std::span<const TableMove> step, game::RunEnd end) {
  const bool adds = std::ranges::any_of(step, [&](const TableMove& move) { return !before[move.to].empty(); });
  Technique hardest = adds ? Technique::add : Technique::new_set;
  int broken = 0;
  for (int set = 0; set < std::ssize(before); ++set) {
    if (std::ranges::find(step, set, &TableMove::from) == step.end()) continue;
    const Technique technique = technique_on(set, before, step, end);
    hardest = std::max(hardest, technique);
    broken += technique == Technique::borrow ? 0 : 1;
  }
  return broken < kSetsInRearrangement ? hardest : Technique::rearrange;
}

}  // namespace rummi::solver
