#pragma once

// A play as it is taught: in named steps, each of which leaves a legal table. Using these links in no search.

#include "game/table.hpp"
#include "solver/technique.hpp"

namespace rummi::solver {

struct PlayStep {
  Technique technique = Technique::new_set;
  /// None where the step only prepares a later one.
  game::Tiles from_rack;
  /// The tiles of the table that go to another set.
  game::Tiles moved;
  /// The sets that give tiles, and those that get them. One may do both, and no other set changes.
  std::vector<game::SetId> sources;
  std::vector<game::SetId> targets;
  /// After the step. The turn could end here, once a tile is laid and an opening has its points.
  game::Table table;

  RUMMI_FIELDS(technique, from_rack, moved, sources, targets, table)

  bool operator==(const PlayStep&) const = default;
};

struct WorkedPlay {
  game::Tiles laid;
  /// None where there is no play.
  std::vector<PlayStep> steps;
  /// As moves.hpp counts them. A step has one or more.
  int moves = 0;
  Technique hardest = Technique::new_set;
  /// Whether it is proved that no play in fewer moves serves the purpose that was asked for.
  bool fewest = false;

  RUMMI_FIELDS(laid, steps, moves, hardest, fewest)

  bool operator==(const WorkedPlay&) const = default;
};

}  // namespace rummi::solver
