#include "board/grids.hpp"

#include <algorithm>
#include <cmath>

namespace rummi::board {
namespace {

/// About how many cells the felt has at level 0, unless tiles would then be larger than they need to be.
constexpr double kFirstCells = 80;
constexpr double kFirstLargeCells = 48;
constexpr double kLargestPitch = 64;
constexpr double kLargestLargePitch = 80;
constexpr double kComfortableOnFelt = 27;
constexpr double kComfortableOnRack = 37;
/// A rack that is at least this high starts with two rows. It gets more only as its tiles get smaller.
constexpr double kRoomForTwoRows = 80;
constexpr double kSmallestSide = 30;

}  // namespace

Grids::Grids(Area area, Size size, Style style)
    : area_(area),
      measured_(std::min(size.width, size.height) >= kSmallestSide),
      size_(measured_ ? size : Size{1000, area == Area::felt ? 1000.0 : 170.0}),
      style_(style) {}

Grid Grids::at(int level) const { return area_ == Area::felt ? felt_at(level) : rack_at(level); }

double Grids::pitch(Grid grid) const {
  return std::min(size_.width / grid.columns, size_.height / grid.rows / row_ratio());
}

bool Grids::comfortable(int level) const {
  // From afar no room is kept for sets to grow.
  if (style_.afar) return false;
  return pitch(at(level)) >= (area_ == Area::felt ? kComfortableOnFelt : kComfortableOnRack);
}

double Grids::row_ratio() const {
  if (style_.touch || style_.afar) return area_ == Area::felt ? 1.46 : 1.42;
  if (style_.large_tiles && area_ == Area::felt) return 1.64;
  return area_ == Area::felt ? 1.7 : 1.575;
}

Grid Grids::with_columns(int columns) const {
  return {std::max(1, static_cast<int>(size_.height / (size_.width / columns * row_ratio()))), columns};
}

Grid Grids::felt_at(int level) const {
  const double cells = style_.large_tiles || style_.afar ? kFirstLargeCells : kFirstCells;
  const double largest = style_.large_tiles ? kLargestLargePitch : kLargestPitch;
  const double first_pitch =
      std::min(std::sqrt(size_.width * size_.height / (cells * row_ratio())), style_.afar ? size_.width : largest);
  // Each level is a step along the felt's shorter side, so that no space is left over there.
  if (size_.width < 1.5 * size_.height)
    return with_columns(2 * (std::max(2, static_cast<int>(std::lround(size_.width / first_pitch / 2))) + level));
  const int rows = std::max(2, static_cast<int>(std::lround(size_.height / (first_pitch * row_ratio())))) + level;
  return {rows, static_cast<int>(size_.width / (size_.height / rows / row_ratio()))};
}

Grid Grids::rack_at(int level) const {
  const int rows = size_.height < kRoomForTwoRows ? 1 : 2;
  int columns = std::max(4, static_cast<int>(size_.width / (size_.height / rows / row_ratio())));
  for (; level > 0; --level) columns += std::max(1, columns / 8);
  return {std::max(rows, with_columns(columns).rows), columns};
}

}  // namespace rummi::board
