#include "board/grouping.hpp"

#include <algorithm>
#include <map>
#include <numeric>

#include "game/set.hpp"
#include "solver/arrange.hpp"

namespace rummi::board {
namespace {

std::vector<Pieces> blocks_by(Pieces pieces, const auto& key_of) {
  std::ranges::stable_sort(pieces, {}, &Piece::tile);
  std::map<int, Pieces> keyed;
  for (const Piece& piece : pieces) keyed[piece.tile.is_joker() ? game::kFaces : key_of(piece.tile)].push_back(piece);
  std::vector<Pieces> blocks;
  blocks.reserve(keyed.size());
  for (auto& [key, block] : keyed) blocks.push_back(std::move(block));
  return blocks;
}

}  // namespace

std::vector<Pieces> by_colour(Pieces pieces) {
  return blocks_by(std::move(pieces), [](game::Tile tile) { return static_cast<int>(tile.colour()); });
}

std::vector<Pieces> by_number(Pieces pieces) {
  return blocks_by(std::move(pieces), [](game::Tile tile) { return tile.number(); });
}

std::vector<Pieces> one_by_one(const std::vector<Pieces>& blocks) {
  std::vector<Pieces> singles;
  for (const Pieces& block : blocks) {
    for (const Piece& piece : block) singles.push_back({piece});
  }
  return singles;
}

std::vector<Pieces> take_best_sets(Pieces& pieces, game::RunEnd end) {
  const game::TileCounts tiles(faces(pieces));
  if (!game::TileCounts(game::all_tiles(game::kMostSeats)).holds(tiles)) return {};
  solver::Weights weights{.joker = 1};
  std::iota(weights.numbered.begin(), weights.numbered.end(), 0);
  std::vector<Pieces> sets;
  solver::Work work;
  if (const auto best = solver::arrange({}, tiles, end, weights, weights.of(tiles), work)) {
    for (const game::Tiles& set : best->sets) sets.push_back(take_as(pieces, game::shown_order(set, end)));
  }
  return sets;
}

std::vector<Pieces> sets_along(const Pieces& row, game::RunEnd end) {
  const game::Tiles tiles = faces(row);
  // From each position on: the most pieces that sets can cover, and the length of the set that starts there.
  std::vector<std::size_t> covered(tiles.size() + 1);
  std::vector<std::size_t> length(tiles.size());
  for (std::size_t start = tiles.size(); start-- > 0;) {
    covered[start] = covered[start + 1];
    for (std::size_t size = game::kSmallestSet; start + size <= tiles.size(); ++size) {
      if (size + covered[start + size] < covered[start] ||
          !game::is_set(game::TileSpan(tiles).subspan(start, size), end))
        continue;
      covered[start] = size + covered[start + size];
      length[start] = size;
    }
  }
  std::vector<Pieces> sets;
  for (std::size_t start = 0; start < row.size(); start += std::max<std::size_t>(1, length[start])) {
    const auto set = std::span(row).subspan(start, length[start]);
    if (!set.empty()) sets.emplace_back(set.begin(), set.end());
  }
  return sets;
}

}  // namespace rummi::board
