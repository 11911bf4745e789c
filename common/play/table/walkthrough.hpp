#pragma once

#include "play/table/tabletop.hpp"
#include "solver/steps.hpp"

namespace rummi::play {

/// A play, shown on a tabletop one move at a time.
class Walkthrough {
 public:
  Walkthrough(const game::Table& table, const solver::Play& play)
      : table_(table), laid_(play.laid), steps_(solver::steps_to(table, play.after)) {}

  const game::Tiles& laid() const { return laid_; }
  int moves() const { return static_cast<int>(steps_.size()); }
  /// Moves count from 1, and 0 is before the first, with the tiles to be laid marked on the rack.
  void show(int move, Tabletop& table) const;
  Text sentence(int move) const;

 private:
  game::Table table_;
  game::Tiles laid_;
  std::vector<solver::Step> steps_;
};

}  // namespace rummi::play
