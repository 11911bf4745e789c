#include "board/geometry.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace rummi::board {
namespace {

/// Between neighbours in a row.
constexpr double kGapShare = 0.05;
constexpr double kTopMarginShare = 0.04;
constexpr double kMostZoom = 3;

}  // namespace

void Geometry::set_areas(const Box& felt, const Box& rack, Style style) {
  board_.set_space({felt.width, felt.height}, {rack.width, rack.height}, style);
  felt_ = felt;
  rack_ = rack;
  pan_by({});
}

void Geometry::zoom_to(double zoom, Point focus) {
  const double before = std::exchange(zoom_, std::clamp(zoom, 1.0, kMostZoom));
  const Point reach = focus - felt_.corner() - pan_;
  const double growth = (zoom_ / before) - 1;
  pan_by({-reach.x * growth, -reach.y * growth});

  const std::vector<FeltSet>& sets = board_.felt().sets();
  const auto in_view = [&](const FeltSet& set) {
    return felt_.holds(set_box({Area::felt, set.cell}, set.size()).centre());
  };
  if (sets.empty() || std::ranges::any_of(sets, in_view)) return;
  bring_into_view({Area::felt, sets.front().cell + (sets.front().size() - 1)});
  bring_into_view({Area::felt, sets.front().cell});
}

void Geometry::pan_by(Point shift) {
  pan_.x = std::clamp(pan_.x + shift.x, std::min(0.0, felt_.width * (1 - zoom_)), 0.0);
  pan_.y = std::clamp(pan_.y + shift.y, std::min(0.0, felt_.height * (1 - zoom_)), 0.0);
}

void Geometry::bring_into_view(Place place) {
  if (place.area != Area::felt) return;
  const Box box = set_box(place, 1);
  pan_by({std::max(0.0, felt_.x - box.x) + std::min(0.0, felt_.x + felt_.width - box.x - box.width),
          std::max(0.0, felt_.y - box.y) + std::min(0.0, felt_.y + felt_.height - box.y - box.height)});
}

Box Geometry::tile_box(Place place) const {
  const auto [origin, pitch, tile] = lattice(place.area);
  return {std::round(origin.x + (pitch.x * place.cell.column) + ((pitch.x - tile.x) / 2)),
          std::round(origin.y + (pitch.y * (place.cell.row + kTopMarginShare))), tile.x, tile.y};
}

Box Geometry::set_box(Place first, int size) const {
  const Box left = tile_box(first);
  const Box right = tile_box({first.area, first.cell + (size - 1)});
  const double row = lattice(first.area).pitch.y * (1 - (2 * kTopMarginShare));
  return {left.x, left.y, right.x + right.width - left.x, std::round(std::min(row, left.height * 1.3))};
}

std::optional<Spot> Geometry::spot_at(Point point) const {
  const Area which = rack_.holds(point) ? Area::rack : Area::felt;
  if (!area(which).holds(point)) return std::nullopt;
  const auto [origin, pitch, tile] = lattice(which);
  const Grid grid = board_.grid(which);
  const Place place{which,
                    {std::clamp(static_cast<int>((point.y - origin.y) / pitch.y), 0, grid.rows - 1),
                     std::clamp(static_cast<int>((point.x - origin.x) / pitch.x), 0, grid.columns - 1)}};
  const Box box = tile_box(place);
  return Spot{place, point.x >= box.centre().x, point.y >= box.y + box.height};
}

double Geometry::squeeze() const {
  if (covered_ <= 0) return 1;
  int rows_used = 0;
  for (const FeltSet& set : board_.felt().sets()) rows_used = std::max(rows_used, set.cell.row + 1);
  const double used = felt_.height * rows_used / board_.grid(Area::felt).rows;
  return used <= 0 ? 1 : std::clamp((felt_.height - covered_) / used, 0.5, 1.0);
}

Geometry::Lattice Geometry::close_up() const {
  constexpr double kRowRatio = 1.5;
  constexpr double kFewestRows = 3;
  Cell first = board_.felt().sets().front().cell;
  Cell last = first;
  for (const FeltSet& set : board_.felt().sets()) {
    first = {std::min(first.row, set.cell.row), std::min(first.column, set.cell.column)};
    last = {std::max(last.row, set.cell.row), std::max(last.column, set.cell.column + set.size() - 1)};
  }
  const double rows = last.row - first.row + 1;
  const double columns = last.column - first.column + 1;
  const double column = std::min(felt_.width / (columns + 0.5), felt_.height / std::max(rows, kFewestRows) / kRowRatio);
  const double row = column * kRowRatio;
  const double width = std::floor(column * (1 - kGapShare));
  return {felt_.centre() - Point{column * (first.column + (columns / 2)), row * (first.row + (rows / 2))},
          {column, row},
          {width, std::floor(width * kTileAspect)}};
}

Geometry::Lattice Geometry::lattice(Area which) const {
  const bool felt = which == Area::felt;
  if (felt && board_.felt().grids().style().afar && !board_.felt().sets().empty()) return close_up();
  const double scale = felt ? zoom_ * squeeze() : 1;
  const Box whole = felt ? Box{felt_.x + pan_.x + (felt_.width * (zoom_ - scale) / 2), felt_.y + pan_.y,
                               felt_.width * scale, felt_.height * scale}
                         : rack_;
  const Grid grid = board_.grid(which);
  const double row = std::max(1.0, whole.height / grid.rows);
  const double pitch = felt ? board_.felt().grids().pitch(grid) * scale : board_.rack().grids().pitch(grid);
  const double column = std::clamp(pitch, 1.0, std::max(1.0, whole.width / grid.columns));
  const double width = std::floor(column - std::max(1.0, std::floor(column * kGapShare)));
  return {{whole.centre().x - (column * grid.columns / 2), whole.y},
          {column, row},
          {width, std::floor(width * kTileAspect)}};
}

}  // namespace rummi::board
