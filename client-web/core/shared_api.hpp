#pragma once

// What TypeScript can call. Each function is listed once, with the names of its parameters: exports.cpp makes a table
// of them, and describe/main.cpp writes their TypeScript. They make two modules, so that an invite fetches only the
// room's. Both have the functions here, whose first parameter says which is meant.

#include "core/page.hpp"

namespace rummi::web {

using Words = const std::string&;

template <class Part>
void list_board_api(auto& add) {
  add("boardRevision(board)", [](Board board) { return part<Part>().table(board).revision(); });
  add("scene(board)", [](Board board) { return part<Part>().table(board).scene(); });
  add("motion(board)", [](Board board) { return part<Part>().table(board).motion(); });
  add("draftStatus(board)", [](Board board) { return part<Part>().table(board).status(); });
  add("setAreas(board, felt, rack)",
      [](Board board, board::Box felt, board::Box rack) { part<Part>().table(board).set_areas(felt, rack); });
  add("setCovered(board, height)", [](Board board, double height) { part<Part>().table(board).set_covered(height); });
  add("press(board, point, keys)",
      [](Board board, board::Point point, board::Gesture::Keys keys) { part<Part>().input(board).press(point, keys); });
  add("hold(board)", [](Board board) { part<Part>().input(board).hold(); });
  add("moveTo(board, point)", [](Board board, board::Point point) { return part<Part>().input(board).move_to(point); });
  add("release(board, point)", [](Board board, board::Point point) { part<Part>().input(board).release(point); });
  add("letGo(board)", [](Board board) { part<Part>().input(board).cancel(); });
  add("pressKey(board, key, shift)",
      [](Board board, Words key, bool shift) { return part<Part>().input(board).press_key(key, shift); });
  add("zoomAt(board, factor, focus)",
      [](Board board, double factor, board::Point focus) { part<Part>().input(board).zoom_at(factor, focus); });
  add("zoomStep(board, direction)", [](Board board, int direction) { part<Part>().input(board).zoom_step(direction); });
  add("pan(board, shift)", [](Board board, board::Point shift) { part<Part>().input(board).pan(shift); });
  add("sort(board, order)", [](Board board, board::Order order) { part<Part>().input(board).sort(order); });
  add("tidy(board)", [](Board board) { part<Part>().input(board).tidy(); });
  add("makeSet(board)", [](Board board) { part<Part>().input(board).make_set(); });
  add("pickSeveral(board, on)", [](Board board, bool on) { part<Part>().input(board).pick_several(on); });
  add("undo(board)", [](Board board) { part<Part>().input(board).undo(); });
  add("redo(board)", [](Board board) { part<Part>().input(board).redo(); });
  add("startOver(board)", [](Board board) { part<Part>().input(board).start_over(); });
}

template <class Part>
void list_form_api(auto& add) {
  add("rulesRevision(form)", [](Form /*form*/) { return part<Part>().rules().revision(); });
  add("rules(form)", [](Form /*form*/) { return part<Part>().rules().status(); });
  add("setOption(form, name, value)",
      [](Form /*form*/, Words name, int value) { part<Part>().rules().set_option(name, value); });
  add("stepOption(form, name, direction)",
      [](Form /*form*/, Words name, int direction) { part<Part>().rules().step_option(name, direction); });
  add("chooseRules(form, row)", [](Form /*form*/, int row) { part<Part>().rules().choose(row); });
  add("saveRules(form, name)", [](Form /*form*/, Words name) { part<Part>().rules().save_as(name); });
  add("forgetRules(form, row)", [](Form /*form*/, int row) { part<Part>().rules().forget(row); });
}

}  // namespace rummi::web
