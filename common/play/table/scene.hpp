#pragma once

// The board as rectangles, which is all that a client needs in order to draw it.

#include "board/gesture.hpp"
#include "play/table/guide.hpp"
#include "play/words/text.hpp"

namespace rummi::play {

enum class Mark : std::uint8_t { none, changed, laid, drawn, pointed_out };

/// A piece that someone else has put where it lies, and their seat's colour.
struct Arrival {
  board::PieceId piece{};
  int colour = 0;
};

/// The pieces that have each mark.
struct Marks {
  board::Pieces pointed_out;
  board::Pieces laid;
  std::vector<Arrival> changed;
  board::Pieces drawn;
  std::optional<board::PieceId> holding;
  std::vector<game::SetId> fitting;
};

struct PieceShape {
  int piece_id = 0;
  int face = 0;
  board::Box box;
  bool on_rack = false;
  bool picked = false;
  bool carried = false;
  Mark mark = Mark::none;
  /// With the mark `changed`: that of the seat which played it.
  int colour = 0;
  bool under_cursor = false;
  /// The pointer rests on it, and in a moment will pick up the tiles beside it too.
  bool holding = false;
  RUMMI_FIELDS(piece_id, face, box, on_rack, picked, carried, mark, colour, under_cursor, holding)
};

/// What lies under a set of the felt, or under a ready set of the rack.
struct PlateShape {
  int plate_id = 0;
  board::Box box;
  /// How much of the box's height is below the tiles.
  double grip = 0;
  bool on_rack = false;
  Text flaw;
  /// The pieces that are being carried would join it.
  bool aimed = false;
  /// The pieces that are picked up would fit it.
  bool fits = false;
  RUMMI_FIELDS(plate_id, box, grip, on_rack, flaw, aimed, fits)
};

/// What a row of the rack stands on.
struct LedgeShape {
  int row = 0;
  board::Box box;
  RUMMI_FIELDS(row, box)
};

struct Scene {
  /// In the order of their ids.
  std::vector<PieceShape> pieces;
  std::vector<PlateShape> plates;
  std::vector<LedgeShape> ledges;
  /// The keyboard's; empty until that is used.
  board::Box cursor;
  /// Where the pieces that are picked up could start a set; empty while there are none.
  board::Box new_set;
  bool dragging = false;
  double zoom = 1;
  HandShape hand;
  RUMMI_FIELDS(pieces, plates, ledges, cursor, new_set, dragging, zoom, hand)
};

struct CarriedShape {
  int piece_id = 0;
  board::Box box;
  RUMMI_FIELDS(piece_id, box)
};

/// All that changes while the pointer moves, so that a step of a drag need not go through the whole scene.
struct Motion {
  std::vector<CarriedShape> carried;
  /// The ids of the plates that are aimed at.
  std::vector<int> aimed;
  /// The rectangle that is being drawn around pieces; empty for none.
  board::Box band;
  RUMMI_FIELDS(carried, aimed, band)
};

Scene scene_of(const board::Board& board, const board::Geometry& geometry, const board::Gesture& gesture,
               const Marks& marks);
Motion motion_of(const board::Gesture& gesture);

}  // namespace rummi::play
