#pragma once

#include <cstdint>
#include <vector>

#include "game/tile.hpp"

namespace rummi::board {

/// Tells identical tiles apart on one screen, so that each can be picked up and can fly. It never leaves the client.
enum class PieceId : std::uint32_t {};

struct Piece {
  PieceId id{};
  game::Tile tile = game::Tile::joker();

  bool operator==(const Piece&) const = default;
};

using Pieces = std::vector<Piece>;

game::Tiles faces(const Pieces& pieces);
bool has(const Pieces& pieces, PieceId id);
Pieces joined(Pieces first, const Pieces& second);
Pieces without(Pieces pieces, const Pieces& taken);
/// Takes from `pieces` one for each tile, in the tiles' order. They must all be there.
Pieces take_as(Pieces& pieces, game::TileSpan tiles);

struct Cell {
  int row = 0;
  int column = 0;

  Cell operator+(int columns) const { return {row, column + columns}; }
  auto operator<=>(const Cell&) const = default;
};

struct Grid {
  int rows = 0;
  int columns = 0;

  int cells() const { return rows * columns; }
  Cell cell(int position) const { return {position / columns, position % columns}; }
  bool holds(Cell cell) const { return cell.row >= 0 && cell.row < rows && cell.column >= 0 && cell.column < columns; }
  bool operator==(const Grid&) const = default;
};

/// How far the eye must travel: a row counts as several columns.
int distance(Cell from, Cell to);

enum class Area : std::uint8_t { felt, rack };

struct Place {
  Area area = Area::felt;
  Cell cell;

  auto operator<=>(const Place&) const = default;
};

}  // namespace rummi::board
