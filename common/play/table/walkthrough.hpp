#pragma once

#include "play/table/tabletop.hpp"
#include "solver/worked_play.hpp"

namespace rummi::play {

/// In the rule book's words.
Text technique_name(solver::Technique technique);
/// A sentence that says what it is.
Text technique_sentence(solver::Technique technique);

/// A play, shown on a tabletop one step at a time.
class Walkthrough {
 public:
  Walkthrough(game::Table table, solver::WorkedPlay play) : table_(std::move(table)), play_(std::move(play)) {}

  const solver::WorkedPlay& play() const { return play_; }
  int steps() const { return static_cast<int>(play_.steps.size()); }
  /// Steps count from 1, and 0 is before the first, with the tiles to be laid marked on the rack.
  void show(int step, Tabletop& table) const;
  Text sentence(int step) const;

 private:
  game::Table table_;
  solver::WorkedPlay play_;
};

}  // namespace rummi::play
