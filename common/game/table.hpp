#pragma once

#include <cstdint>
#include <vector>

#include "game/fields.hpp"
#include "game/tile.hpp"

namespace rummi::game {

/// Sets with no identity, which is all that the rules look at. Those of a draft need not be valid.
using Sets = std::vector<Tiles>;

TileCounts tiles_of(const Sets& sets);

/// Names a set for as long as it is on the table, so that it can keep its place on a screen while it changes.
/// The player who makes a set picks its id.
enum class SetId : std::uint8_t {};

struct TableSet {
  SetId id{};
  Tiles tiles;

  RUMMI_MESSAGE(TableSet, id, tiles)

  bool operator==(const TableSet&) const = default;
};

/// In the order of their ids, and none of them empty.
using Table = std::vector<TableSet>;

/// The sets that differ between two tables. One with no tiles is gone.
struct TableChange {
  std::vector<TableSet> sets;

  bool operator==(const TableChange&) const = default;
};

Sets sets_of(const Table& table);
Table changed(Table table, const TableChange& change);
TableChange change_between(const Table& before, const Table& after);

/// The change that turns `before` into `after`, in which each old set's id goes to the new set most like it.
TableChange change_to(const Table& before, const Sets& after);

}  // namespace rummi::game
