#pragma once

// What the page can ask of any board.

#include "core/page.hpp"
#include "play/table/tile_art.hpp"
#include "solver/tidy.hpp"

namespace rummi::web {

void list_board_api(auto& add) {
  add("boardRevision(board)", [](Board board) { return page().table(board).revision(); });
  add("scene(board)", [](Board board) { return page().table(board).scene(); });
  add("motion(board)", [](Board board) { return page().table(board).motion(); });
  add("draftStatus(board)", [](Board board) { return page().table(board).status(); });
  add("setAreas(board, felt, rack)",
      [](Board board, board::Box felt, board::Box rack) { page().table(board).set_areas(felt, rack); });
  add("setCovered(board, height)", [](Board board, double height) { page().table(board).set_covered(height); });
  add("press(board, point, keys)",
      [](Board board, board::Point point, board::Gesture::Keys keys) { page().input(board).press(point, keys); });
  add("hold(board)", [](Board board) { page().input(board).hold(); });
  add("moveTo(board, point)", [](Board board, board::Point point) { return page().input(board).move_to(point); });
  add("release(board, point)", [](Board board, board::Point point) { page().input(board).release(point); });
  add("letGo(board)", [](Board board) { page().input(board).cancel(); });
  add("pressKey(board, key, shift)",
      [](Board board, Words key, bool shift) { return page().input(board).press_key(key, shift); });
  add("zoomAt(board, factor, focus)",
      [](Board board, double factor, board::Point focus) { page().input(board).zoom_at(factor, focus); });
  add("zoomStep(board, direction)", [](Board board, int direction) { page().input(board).zoom_step(direction); });
  add("pan(board, shift)", [](Board board, board::Point shift) { page().input(board).pan(shift); });
  add("sort(board, order)", [](Board board, board::Order order) { page().input(board).sort(order); });
  add("tidy(board)", [](Board board) { page().input(board).tidy(); });
  add("makeSet(board)", [](Board board) { page().input(board).make_set(); });
  add("pickSeveral(board, on)", [](Board board, bool on) { page().input(board).pick_several(on); });
  add("undo(board)", [](Board board) { page().input(board).undo(); });
  add("redo(board)", [](Board board) { page().input(board).redo(); });
  add("startOver(board)", [](Board board) { page().input(board).start_over(); });
}

void list_tile_api(auto& add) {
  add("tileName(face)", [](game::Tile tile) { return play::tile_name(tile); });
  add("tileSvg(face, highContrast, large)",
      [](std::optional<game::Tile> tile, bool strong, bool large) { return play::tile_svg(tile, {strong, large}); });
  add("bestPlay(position)",
      [](const game::Position& position) { return solver::best_tidy_play(position, solver::Goal::tiles); });
}

}  // namespace rummi::web
