#include "board/cursor.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

namespace rummi::board {
namespace {

/// In reading order, the felt first.
std::vector<Place> stops_on(const Board& board, bool gaps) {
  std::vector<Place> stops;
  for (const Area area : {Area::felt, Area::rack}) {
    for (int position = 0; position < board.grid(area).cells(); ++position) {
      const Place place{area, board.grid(area).cell(position)};
      if (board.piece_at(place) || (gaps && area == Area::rack)) stops.push_back(place);
    }
  }
  return stops;
}

}  // namespace

Place nearest_stop(const Board& board, Place place, bool gaps) {
  const std::vector<Place> stops = stops_on(board, gaps);
  if (stops.empty()) return {Area::rack};
  return std::ranges::min(
      stops, {}, [&](Place stop) { return std::pair(stop.area != place.area, distance(place.cell, stop.cell)); });
}

Place next_stop(const Board& board, const Geometry& geometry, Place from, Direction direction, bool gaps) {
  std::vector<Place> stops = stops_on(board, gaps);
  const bool forwards = direction == Direction::right || direction == Direction::down;
  const bool vertical = direction == Direction::up || direction == Direction::down;
  const auto same_row = [](Place one, Place other) { return one.area == other.area && one.cell.row == other.cell.row; };
  std::erase_if(stops, [&](Place stop) {
    return (forwards ? stop <= from : stop >= from) || (vertical && same_row(stop, from));
  });
  if (stops.empty()) return from;
  const Place first = forwards ? stops.front() : stops.back();
  if (!vertical) return first;
  const double x = geometry.tile_box(from).centre().x;
  return std::ranges::min(stops, {}, [&](Place stop) {
    return std::pair(!same_row(stop, first), std::abs(geometry.tile_box(stop).centre().x - x));
  });
}

}  // namespace rummi::board
