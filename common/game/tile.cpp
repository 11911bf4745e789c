#include "game/tile.hpp"

#include <algorithm>
#include <functional>
#include <numeric>

namespace rummi::game {

void TileCounts::add(Tile tile, int copies) {
  counts_[tile.face()] = static_cast<std::int16_t>(counts_[tile.face()] + copies);
}

void TileCounts::add(TileSpan tiles) {
  for (const Tile tile : tiles) add(tile);
}

int TileCounts::size() const { return std::accumulate(counts_.begin(), counts_.end(), 0); }

bool TileCounts::holds(const TileCounts& other) const {
  return std::ranges::equal(counts_, other.counts_, std::greater_equal{});
}

Tiles TileCounts::tiles() const {
  Tiles tiles;
  for (int face = 0; face < kFaces; ++face) tiles.insert(tiles.end(), counts_[face], Tile(face));
  return tiles;
}

TileCounts TileCounts::operator+(const TileCounts& other) const {
  TileCounts sum = *this;
  for (int face = 0; face < kFaces; ++face) sum.add(Tile(face), other.counts_[face]);
  return sum;
}

TileCounts TileCounts::operator-(const TileCounts& other) const {
  TileCounts left = *this;
  for (int face = 0; face < kFaces; ++face) left.add(Tile(face), -std::min(counts_[face], other.counts_[face]));
  return left;
}

Tiles all_tiles(int seats) {
  const bool large = seats > 4;
  TileCounts counts;
  for (int colour = 0; colour < kColours; ++colour) {
    for (int number = 1; number <= kHighestNumber; ++number) {
      counts.add(Tile(static_cast<Colour>(colour), number), large ? 3 : 2);
    }
  }
  counts.add(Tile::joker(), large ? 4 : 2);
  return counts.tiles();
}

Tiles without(TileSpan tiles, TileCounts taken) {
  Tiles left;
  for (const Tile tile : tiles) {
    if (taken[tile] > 0) {
      taken.add(tile, -1);
    } else {
      left.push_back(tile);
    }
  }
  return left;
}

}  // namespace rummi::game
