#include "game/joker_lock.hpp"

#include <algorithm>

#include "game/set.hpp"

namespace rummi::game {
namespace {

/// `room` is what the draft's sets hold besides the locked sets that have been found in them.
bool keeps_locks_of(std::span<const Tiles> table, const TileCounts& laid, std::vector<TileCounts>& room, RunEnd end) {
  while (!table.empty() && std::ranges::none_of(table.front(), &Tile::is_joker)) table = table.subspan(1);
  if (table.empty()) return true;
  for (const Swap& swap : swaps_of(table.front(), laid, end)) {
    const auto keeps_rest = [&] { return keeps_locks_of(table.subspan(1), laid - TileCounts(swap.used), room, end); };
    if (!swap.locked()) {
      if (keeps_rest()) return true;
      continue;
    }
    const TileCounts whole(swap.set);
    for (TileCounts& set : room) {
      if (!set.holds(whole)) continue;
      set = set - whole;
      if (keeps_rest()) return true;
      set = set + whole;
    }
  }
  return false;
}

}  // namespace

bool Swap::locked() const { return std::ranges::any_of(set, &Tile::is_joker); }

std::vector<Swap> swaps_of(const Tiles& set, const TileCounts& offered, RunEnd end) {
  std::vector<Swap> swaps{{set, {}}};
  for (std::size_t grown = 0; grown < swaps.size(); ++grown) {
    if (!swaps[grown].locked()) continue;
    // No set holds a face twice, so rising faces give each swap once.
    for (int face = swaps[grown].used.empty() ? 0 : swaps[grown].used.back().face() + 1; face < kFaces - 1; ++face) {
      const Tile tile = Tile::from_face(face).value_or(Tile::joker());
      if (offered[tile] == 0) continue;
      Swap next = swaps[grown];
      *std::ranges::find(next.set, Tile::joker()) = tile;
      next.used.push_back(tile);
      if (is_set(next.set, end)) swaps.push_back(std::move(next));
    }
  }
  std::ranges::reverse(swaps);
  return swaps;
}

bool locks_are_kept(const Sets& table, const Sets& draft, RunEnd end) {
  std::vector<TileCounts> room(draft.begin(), draft.end());
  return keeps_locks_of(table, tiles_of(draft) - tiles_of(table), room, end);
}

}  // namespace rummi::game
