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

/// Where the table's sets lie, on a grid with an empty cell between neighbours. A set that grows stays where it is, and
/// its neighbours slide aside as little as they can. Where there is no room at all, the grid gets finer.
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
  /// Near the middle and in line with the others, or on a crowded felt the first place that holds it.
  std::optional<Cell> free_cell(int size) const;

  void take(game::SetId id);
  /// As near to `wanted` as it fits, or with none at the free cell.
  void put(game::SetId id, Pieces pieces, std::optional<Cell> wanted);
  /// For a set that lay at `was` and has changed. Where its row is full, a neighbour leaves instead.
  void put_again(const FeltSet& set, Cell was);
  /// Goes back to the sets of an earlier felt, on a grid that is no coarser than this one.
  void restore(const Felt& earlier);
  /// Between turns: suits the grid to the number of tiles, so that this need not happen in the middle of one.
  void make_room();

  /// The model must have the same grids and the same sets.
  void lay_as(const Felt& model);
  /// Runs by colour, and then groups by number.
  void tidy();
  /// Each set goes where the one most like it lies in `layout`, whose ids do not matter.
  void arrange_as(std::vector<FeltSet> layout);

 private:
  void add(FeltSet set);
  bool place(const FeltSet& set, bool anywhere);
  /// Moves as few sets as it can, to fit them all on that level's grid. False, with nothing changed, where it cannot.
  bool refit(int level);
  void set_level(int level);
  /// For a grid that has grown from that one.
  void stay_in_middle(Grid before);
  /// With the gap after each set.
  int cells_used() const;
  int level_for_load() const;
  bool holds_all() const;

  std::vector<FeltSet> sets_;
  Grids grids_;
  int level_ = 0;
  Grid grid_ = grids_.at(0);
  /// The sets lie as the player had them, although the screen has no size yet.
  bool arranged_ = false;
};

}  // namespace rummi::board
