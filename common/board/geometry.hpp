#pragma once

#include <algorithm>
#include <cmath>

#include "board/board.hpp"
#include "game/fields.hpp"

namespace rummi::board {

struct Point {
  double x = 0;
  double y = 0;

  RUMMI_FIELDS(x, y)

  Point operator+(Point other) const { return {x + other.x, y + other.y}; }
  Point operator-(Point other) const { return {x - other.x, y - other.y}; }
  double length() const { return std::sqrt((x * x) + (y * y)); }
  bool operator==(const Point&) const = default;
};

struct Box {
  double x = 0;
  double y = 0;
  double width = 0;
  double height = 0;

  RUMMI_FIELDS(x, y, width, height)

  Point corner() const { return {x, y}; }
  Point centre() const { return {x + (width / 2), y + (height / 2)}; }
  bool holds(Point point) const { return point.x >= x && point.x < x + width && point.y >= y && point.y < y + height; }
  /// A little inside its edge.
  Point nearest(Point point) const {
    return {std::max(x + 1, std::min(point.x, x + width - 1)), std::max(y + 1, std::min(point.y, y + height - 1))};
  }
  bool meets(const Box& other) const {
    return x < other.x + other.width && other.x < x + width && y < other.y + other.height && other.y < y + height;
  }
  bool operator==(const Box&) const = default;
};

/// What is under a point.
struct Spot {
  Place place;
  bool right_half = false;
  /// In the strip below the tile, by which a whole set is picked up.
  bool on_grip = false;
};

/// The board's cells in pixels. Unless the felt is zoomed, every cell is in view.
class Geometry {
 public:
  explicit Geometry(Board& board) : board_(board) {}

  /// It also gives the board the grids that suit them.
  void set_areas(const Box& felt, const Box& rack, Style style = {});

  double zoom() const { return zoom_; }
  /// Keeps what is under `focus` there, unless that would leave no set in view. The zoom stays between 1 and 3.
  /// Something lies over that much of the foot of the felt. Where sets reach so far, they are all drawn smaller, and
  /// keep their cells.
  void set_covered(double height) { covered_ = height; }
  void zoom_to(double zoom, Point focus);
  void pan_by(Point shift);
  void bring_into_view(Place place);

  const Box& area(Area which) const { return which == Area::felt ? felt_ : rack_; }
  Box tile_box(Place place) const;
  /// From the first tile to the last, with the grip below them.
  Box set_box(Place first, int size) const;
  std::optional<Spot> spot_at(Point point) const;

 private:
  struct Lattice {
    Point origin;
    Point pitch;
    Point tile;
  };

  Lattice lattice(Area which) const;
  /// The cells that are in use fill the felt. It must have a set.
  Lattice close_up() const;
  /// From 1, where no set would be covered, down to a half.
  double squeeze() const;

  Board& board_;
  Box felt_;
  Box rack_;
  double zoom_ = 1;
  double covered_ = 0;
  Point pan_;
};

}  // namespace rummi::board
