#pragma once

#include <map>
#include <optional>
#include <string>

#include "board/grids.hpp"
#include "game/rules.hpp"

namespace rummi::board {

enum class Order : std::uint8_t { by_runs, by_groups, ready_sets };

/// The player's own tiles, in rows with gaps wherever they like. The rows get longer as it fills, and then more.
class Rack {
 public:
  explicit Rack(const Grids& grids = Grids(Area::rack)) : grids_(grids) {}

  /// For a new space or style. The pieces keep their cells unless that would make the tiles much smaller, and then they
  /// keep their order and their gaps, and go back to their cells when the space allows it again.
  void set_grids(const Grids& grids);
  void set_run_end(game::RunEnd end) { run_end_ = end; }
  game::RunEnd run_end() const { return run_end_; }
  const Grids& grids() const { return grids_; }
  Grid grid() const { return grids_.at(level_); }
  const std::map<Cell, Piece>& cells() const { return cells_; }
  Pieces pieces() const;
  /// How it is sorted; nothing once the player has moved a piece on it.
  std::optional<Order> order() const { return order_; }
  std::optional<Cell> cell_of(PieceId piece) const;
  /// The stretches of neighbours that are valid sets.
  std::vector<Pieces> ready_sets() const;

  void remove(PieceId piece);
  /// Where it was before, if it has been here; a new one goes to its place in a sorted rack, and otherwise stands
  /// apart at the far end.
  void add(const Piece& piece);
  /// From `cell` on, pushing aside the pieces that are there.
  void insert(const Pieces& pieces, Cell cell);
  void sort(Order order);

  /// As text, for `arrange_as` in a later run of the program.
  std::string arrangement() const;
  /// Pieces that the text does not place are added as new ones.
  void arrange_as(const std::string& arrangement);

 private:
  bool is_free(Cell cell) const { return grid().holds(cell) && !cells_.contains(cell); }
  void grow_to_hold(std::size_t count);
  /// Chooses the level for the cells as they are, or where none suits them moves the pieces.
  void fit_cells();
  /// False where this space has no such grid as the one that they left.
  bool go_back();
  std::vector<Pieces> stretches() const;
  /// At this level or a finer one: with a gap between blocks if they fit so, and otherwise with none.
  void lay_blocks(const std::vector<Pieces>& blocks);
  Cell nearest_free(Cell cell) const;
  bool push_aside(Cell cell, int direction);
  /// Each block in one piece, from `row` on. Gives the first row after them, which may be beyond the grid.
  int flow(const std::vector<Pieces>& blocks, int row, int gap);
  bool lay_ready_sets(const std::vector<Pieces>& sets, Pieces rest);

  /// How the player had the pieces, before a change of space moved them.
  struct Former {
    Grid grid;
    std::map<PieceId, Cell> cells;
  };

  std::map<Cell, Piece> cells_;
  /// Nothing once the player has arranged them anew.
  std::optional<Former> former_;
  std::map<PieceId, Cell> last_cell_;
  Grids grids_;
  game::RunEnd run_end_ = game::RunEnd::thirteen;
  int level_ = 0;
  /// How it was last sorted, until the player moves a piece on it.
  std::optional<Order> order_;
  /// The pieces lie as the player had them, although the screen may have no size yet.
  bool restored_ = false;
};

}  // namespace rummi::board
