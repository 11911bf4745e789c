#include "core/study/study.hpp"

#include "core/board_api.hpp"

namespace rummi::web {

Study& study() {
  static Study the_study;
  return the_study;
}

play::Tabletop& table_of(Board board) {
  if (board == Board::puzzle) return study().puzzles.table();
  return board == Board::tutorial ? study().tutorial.table() : study().replay.table();
}

play::TableInput& input_of(Board board) { return study().inputs[static_cast<std::size_t>(board) - 1]; }

}  // namespace rummi::web
