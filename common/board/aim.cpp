#include "board/aim.hpp"

#include <algorithm>
#include <cmath>

#include "game/set.hpp"

namespace rummi::board {
namespace {

/// In tiles' widths.
constexpr double kNearMiss = 0.9;

/// The set under a point, unless the pieces are being taken from just there.
const FeltSet* set_under(Point point, const Throw& aim, const Board& board, const Geometry& geometry) {
  const auto spot = geometry.spot_at(point);
  const auto piece = spot && spot->place.area == Area::felt ? board.piece_at(spot->place) : std::nullopt;
  return piece && !has(aim.pieces, piece->id) ? board.felt().set_of(piece->id) : nullptr;
}

std::optional<Point> nearest_fit(const Throw& aim, const Board& board, const Geometry& geometry) {
  std::optional<Point> best;
  double least = kNearMiss * geometry.tile_box({}).width;
  for (const FeltSet& set : board.felt().sets()) {
    const Point inside = geometry.set_box({Area::felt, set.cell}, set.size()).nearest(aim.piece);
    const double miss = (inside - aim.piece).length();
    if (miss >= least || !board.fits(aim.pieces, set)) continue;
    best = inside;
    least = miss;
  }
  return best;
}

Point meant_by_finger(const Throw& aim, const Board& board, const Geometry& geometry) {
  if (geometry.area(Area::rack).holds(aim.pointer)) return aim.pointer;
  if (const auto offered = new_set_box(board, geometry); offered && offered->holds(aim.piece)) return aim.piece;
  for (const Point point : {aim.piece, aim.pointer}) {
    const FeltSet* set = set_under(point, aim, board, geometry);
    if (set != nullptr && board.fits(aim.pieces, *set)) return point;
  }
  if (set_under(aim.piece, aim, board, geometry) != nullptr) return aim.piece;
  return nearest_fit(aim, board, geometry).value_or(geometry.spot_at(aim.piece) ? aim.piece : aim.pointer);
}

/// People aim with the tile that they see. Where that is over nothing, the pointer may still be on a set.
Point meant_by_mouse(const Throw& aim, const Board& board, const Geometry& geometry) {
  const bool only_pointer =
      set_under(aim.piece, aim, board, geometry) == nullptr && set_under(aim.pointer, aim, board, geometry) != nullptr;
  return only_pointer || !geometry.spot_at(aim.piece) ? aim.pointer : aim.piece;
}

}  // namespace

std::optional<Target> target_of(const Throw& aim, const Board& board, const Geometry& geometry) {
  const auto spot = geometry.spot_at((aim.touch ? meant_by_finger : meant_by_mouse)(aim, board, geometry));
  if (!spot) return std::nullopt;
  return Target{spot->place, spot->right_half, aim.lead};
}

std::optional<Box> new_set_box(const Board& board, const Geometry& geometry) {
  // On a crowded felt a smaller gap will do, since its neighbours slide aside.
  for (int size = game::kSmallestSet; size > 0; --size) {
    const auto cell = board.felt().free_cell(size);
    if (!cell) continue;
    Box box = geometry.set_box({Area::felt, *cell}, size);
    box.height = geometry.tile_box({}).height;
    return box;
  }
  return std::nullopt;
}

}  // namespace rummi::board
