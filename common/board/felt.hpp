#pragma once

#include <optional>

#include "board/grids.hpp"
#include "game/table.hpp"

namespace rummi::board {

struct FeltSet {
  game::SetId id{};
  /// That of its first piece.
  Cell cell;
  Pieces pieces;

  int size() const { return static_cast<int>(pieces.size()); }
  bool operator==(const FeltSet&) const = default;
};

/// Where the table's sets lie, on a grid with an empty cell between neighbours. A set is only ever moved by being
/// taken and put again, so no set shifts because another has changed. Where there is no room, the grid gets finer.
class Felt {
 public:
  explicit Felt(const Grids& grids = Grids(Area::felt)) : grids_(grids) {}

  /// For a new space or style. The sets keep their cells unless that would make the tiles much smaller.
  void set_grids(const Grids& grids);
  const Grids& grids() const { return grids_; }
  Grid grid() const { return grid_; }
  /// In the order of their ids.
  const std::vector<FeltSet>& sets() const { return sets_; }
  game::Table table() const;
  Pieces pieces() const;

  const FeltSet* find(game::SetId id) const;
  const FeltSet* set_at(Cell cell) const;
  const FeltSet* set_of(PieceId piece) const;
  std::optional<Cell> cell_of(PieceId piece) const;

  void take(game::SetId id);
  /// As near to `wanted` as it fits, or with none in the first place that leaves it room to grow.
  void put(game::SetId id, Pieces pieces, std::optional<Cell> wanted);
  /// Goes back to the sets of an earlier felt, on a grid that is no coarser than this one.
  void restore(const Felt& earlier);
  /// Between turns: makes the grid finer where it is crowded, so that this need not happen in the middle of one.
  void make_room();

 private:
  bool fits(Cell cell, int size, int gap) const;
  std::optional<Cell> free_cell(int size, std::optional<Cell> wanted) const;

  void set_level(int level);
  int level_for_load() const;
  bool holds_all() const;

  std::vector<FeltSet> sets_;
  Grids grids_;
  int level_ = 0;
  Grid grid_ = grids_.at(0);
};

}  // namespace rummi::board
