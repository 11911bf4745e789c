#include "board/piece.hpp"

#include <algorithm>
#include <cstdlib>

namespace rummi::board {

game::Tiles faces(const Pieces& pieces) {
  game::Tiles tiles;
  tiles.reserve(pieces.size());
  for (const Piece& piece : pieces) tiles.push_back(piece.tile);
  return tiles;
}

bool has(const Pieces& pieces, PieceId id) { return std::ranges::find(pieces, id, &Piece::id) != pieces.end(); }

Pieces joined(Pieces first, const Pieces& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

Pieces without(Pieces pieces, const Pieces& taken) {
  std::erase_if(pieces, [&](const Piece& piece) { return has(taken, piece.id); });
  return pieces;
}

Pieces take_as(Pieces& pieces, game::TileSpan tiles) {
  Pieces taken;
  for (const game::Tile tile : tiles) {
    const auto piece = std::ranges::find(pieces, tile, &Piece::tile);
    taken.push_back(*piece);
    pieces.erase(piece);
  }
  return taken;
}

int distance(Cell from, Cell to) { return (4 * std::abs(from.row - to.row)) + std::abs(from.column - to.column); }

}  // namespace rummi::board
