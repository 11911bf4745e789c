#pragma once

// What the page can ask of any board.

#include "core/game_values.hpp"
#include "play/table/table_input.hpp"

namespace rummi::web {

/// The first is in the page's module, and the others are in the study's.
enum class Board : std::uint8_t { room, tutorial, replay, puzzle };

/// Each module defines these for its own.
play::Tabletop& table_of(Board board);
play::TableInput& input_of(Board board);

void list_board_api(auto& add) {
  add("boardRevision(board)", [](Board board) { return table_of(board).revision(); });
  add("scene(board)", [](Board board) { return table_of(board).scene(); });
  add("motion(board)", [](Board board) { return table_of(board).motion(); });
  add("draftStatus(board)", [](Board board) { return table_of(board).status(); });
  add("setAreas(board, felt, rack)",
      [](Board board, board::Box felt, board::Box rack) { table_of(board).set_areas(felt, rack); });
  add("setCovered(board, height)", [](Board board, double height) { table_of(board).set_covered(height); });
  add("press(board, point, keys)",
      [](Board board, board::Point point, board::Gesture::Keys keys) { input_of(board).press(point, keys); });
  add("hold(board)", [](Board board) { input_of(board).hold(); });
  add("moveTo(board, point)", [](Board board, board::Point point) { return input_of(board).move_to(point); });
  add("release(board, point)", [](Board board, board::Point point) { input_of(board).release(point); });
  add("letGo(board)", [](Board board) { input_of(board).cancel(); });
  add("pressKey(board, key, shift)",
      [](Board board, Words key, bool shift) { return input_of(board).press_key(key, shift); });
  add("zoomAt(board, factor, focus)",
      [](Board board, double factor, board::Point focus) { input_of(board).zoom_at(factor, focus); });
  add("zoomStep(board, direction)", [](Board board, int direction) { input_of(board).zoom_step(direction); });
  add("pan(board, shift)", [](Board board, board::Point shift) { input_of(board).pan(shift); });
  add("sortNext(board)", [](Board board) { input_of(board).sort_next(); });
  add("tidy(board)", [](Board board) { input_of(board).tidy(); });
  add("makeSet(board)", [](Board board) { input_of(board).make_set(); });
  add("pickSeveral(board, on)", [](Board board, bool on) { input_of(board).pick_several(on); });
  add("undo(board)", [](Board board) { input_of(board).undo(); });
  add("redo(board)", [](Board board) { input_of(board).redo(); });
  add("startOver(board)", [](Board board) { input_of(board).start_over(); });
}

}  // namespace rummi::web
