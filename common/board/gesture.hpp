#pragma once

#include "board/cursor.hpp"

namespace rummi::board {

/// Turns what a pointer or the keyboard does into moves on a board. The board does not change until pieces are let go,
/// so nothing shifts under the pointer, and a drag that is cut short leaves no trace.
class Gesture {
 public:
  struct Keys {
    /// Picks up the tail of a run, or a ready set.
    bool several = false;
    /// Adds to the selection or takes from it, wherever the click is.
    bool toggle = false;
    /// It is a finger, which would hide what it carries.
    bool touch = false;

    RUMMI_FIELDS(several, toggle, touch)
  };

  Gesture(Board& board, Geometry& geometry) : board_(board), geometry_(geometry) {}

  void press(Point point, Keys keys);
  /// The pointer has rested since the press, or it was a double click.
  void hold();
  MoveResult move_to(Point point);
  MoveResult release(Point point);
  /// While it is gathering, a tap on a set picks that tile too, unless the tiles that are picked are meant for it. A
  /// move ends that, as `cancel` does.
  void gather(bool gathering) { gathering_ = gathering; }
  bool gathering() const { return gathering_; }
  /// Lets go of everything where it was.
  void cancel();
  /// After the board has changed by other means: forgets the pieces that it may no longer hold.
  void review();

  void step(Direction direction);
  void pick_at_cursor(bool several);
  MoveResult put_at_cursor();
  /// These two act on the selection, or with none on the piece at the cursor.
  MoveResult put_as_new_set();
  MoveResult put_back();

  /// Those that are selected or being dragged.
  const Pieces& picked() const { return picked_; }
  bool dragging() const { return press_ && press_->stage == Stage::dragging; }
  /// Where a piece is while it is dragged.
  std::optional<Box> carried_box(PieceId piece) const;
  /// The piece under a pointer that is resting, where `hold` would pick up more than it.
  std::optional<PieceId> about_to_hold() const;
  /// The sets that the dragged pieces would join.
  std::vector<game::SetId> aimed_sets() const;
  /// The rectangle that is being drawn around pieces.
  std::optional<Box> band() const;
  /// Nothing until the keyboard is used.
  std::optional<Place> cursor() const { return cursor_; }

 private:
  enum class Stage : std::uint8_t { pressed, dragging, banding, panning };

  /// One press of the pointer, until it is released.
  struct Press {
    Point from;
    Point at;
    Keys keys;
    Stage stage = Stage::pressed;
    /// What a drag would carry, and which of them is under the pointer, in `box`.
    Pieces pieces;
    Piece held;
    Box box;
  };

  Box held_box(const Press& press) const;
  std::optional<Target> target_of(const Press& press) const;
  MoveResult click(const Press& press);
  bool gathers(const Piece& tapped) const;
  void toggle(const Pieces& pieces);
  void select_within(const Box& box);
  Pieces picked_or_at_cursor() const;
  MoveResult finish(const Pieces& moved, MoveResult result);
  Pieces movable(Pieces pieces) const;

  Board& board_;
  Geometry& geometry_;
  Pieces picked_;
  std::optional<Press> press_;
  std::optional<Place> cursor_;
  bool gathering_ = false;
};

}  // namespace rummi::board
