#pragma once

#include "board/piece.hpp"
#include "game/fields.hpp"

namespace rummi::board {

struct Size {
  double width = 0;
  double height = 0;

  bool operator==(const Size&) const = default;
};

/// How a screen draws its tiles.
struct Style {
  bool large_tiles = false;
  /// A finger cannot use the thin bar below a set, so rows lie closer together.
  bool touch = false;

  /// It is watched from across a room, and nobody plays on it. The sets then fill the felt.
  bool afar = false;
  RUMMI_FIELDS(large_tiles, touch, afar)

  bool operator==(const Style&) const = default;
};

inline constexpr double kTileAspect = 1.36;

/// The grids that suit the space of the felt or of the rack, from level 0, which has the largest tiles, to ever finer
/// ones. Each has at least the rows and the columns of the one before. Lengths are in the screen's logical pixels.
class Grids {
 public:
  /// With no size, it is a stand-in until the screen has been laid out.
  explicit Grids(Area area, Size size = {}, Style style = {});

  Grid at(int level) const;
  /// From one tile to the next.
  double pitch(Grid grid) const;
  /// Whether that level's tiles are still easy to read and to pick up.
  bool comfortable(int level) const;
  bool measured() const { return measured_; }
  const Style& style() const { return style_; }
  bool operator==(const Grids&) const = default;

 private:
  double row_ratio() const;
  Grid with_columns(int columns) const;
  Grid felt_at(int level) const;
  Grid rack_at(int level) const;

  Area area_;
  bool measured_;
  Size size_;
  Style style_;
};

}  // namespace rummi::board
