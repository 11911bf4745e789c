#pragma once

// Where the keyboard's cursor can stop: on every piece, and with `gaps` on the rack's empty cells too.

#include "board/geometry.hpp"

namespace rummi::board {

enum class Direction : std::uint8_t { left, right, up, down };

Place nearest_stop(const Board& board, Place place, bool gaps);

/// Left and right go through the stops as one reads; up and down go to the next row that has any.
Place next_stop(const Board& board, const Geometry& geometry, Place from, Direction direction, bool gaps);

}  // namespace rummi::board
