#pragma once

#include <algorithm>

#include "board/board.hpp"
#include "kit/notation.hpp"

namespace rummi::test {

/// A board on the player's turn, with its pieces known by their faces.
struct Mat : board::Board {
  Mat(std::string_view table, std::string_view rack_text) {
    set_space({1232, 390}, {912, 158}, {});
    show(table_of(table), tiles(rack_text));
    commit();
    sort(board::Order::by_runs);
    set_editable(true);
  }

  static board::Pieces among(board::Pieces pieces, std::string_view faces) { return take_as(pieces, tiles(faces)); }
  board::Pieces held(std::string_view faces) const { return among(rack().pieces(), faces); }
  board::Pieces lying(std::string_view faces) const { return among(felt().pieces(), faces); }
  board::Target on(std::string_view face, bool right_half = false) const {
    return {place_of(lying(face)[0].id).value(), right_half};
  }
  board::Target free_felt() const { return {{board::Area::felt, {felt().grid().rows - 1, 5}}}; }

  /// The sets as one reads the felt.
  std::string text() const {
    std::vector<board::FeltSet> in_order = felt().sets();
    std::ranges::sort(in_order, {}, &board::FeltSet::cell);
    game::Sets read;
    for (const board::FeltSet& set : in_order) read.push_back(faces(set.pieces));
    return game::to_text(read);
  }

  /// With a dot for each gap before the last piece.
  std::string rack_row(int row) const {
    std::string line;
    for (int column = 0; column < rack().grid().columns; ++column) {
      const auto piece = piece_at({board::Area::rack, {row, column}});
      line += (piece ? game::to_text(piece->tile) : ".") + " ";
    }
    return line.substr(0, line.find_last_not_of(". ") + 1);
  }
};

}  // namespace rummi::test
