#pragma once

#include "play/table/tabletop.hpp"

namespace rummi::play {

/// What the pointer, the keys and the buttons beside the rack do to a tabletop. Points are in the coordinates that
/// `Tabletop::set_areas` was given.
class TableInput {
 public:
  TableInput(Device& device, Tabletop& table) : device_(device), table_(table), resting_(device, [this] { hold(); }) {}

  void press(board::Point point, board::Gesture::Keys keys);
  /// The pointer has rested since the press, or it was a double click.
  void hold();
  /// False where only the tabletop's `motion` has changed.
  bool move_to(board::Point point) { return table_.follow_pointer(point); }
  void release(board::Point point);
  void cancel();

  /// Keys have the names that browsers give them, such as "ArrowLeft", "Enter" or "n". False where it means nothing.
  bool press_key(std::string_view key, bool shift);

  void zoom_at(double factor, board::Point focus);
  void zoom_step(int direction);
  void pan(board::Point shift);
  void sort(board::Order order);
  /// For a single button, which goes through the orders.
  void sort_next();
  void tidy();
  /// Of the tiles that are selected.
  void make_set() { use_gesture(&board::Gesture::put_as_new_set); }
  /// For a finger, which has no Ctrl key.
  void pick_several(bool on);
  void undo();
  void redo();
  void start_over();

 private:
  void use_gesture(const std::function<board::MoveResult(board::Gesture&)>& action);
  /// Lets go of everything first.
  void change_board(const std::function<void(board::Board&)>& change);

  Device& device_;
  Tabletop& table_;
  Timer resting_;
};

}  // namespace rummi::play
