#pragma once

// What a hint or a review asks of the solver, which may be in another thread.

#include "solver/purpose.hpp"
#include "solver/worked_play.hpp"

namespace rummi::play {

struct PlayQuestion {
  game::Position position;
  /// The position's, with its ids.
  game::Table table;
  solver::Purpose purpose;
  RUMMI_FIELDS(position, table, purpose)
};

/// Neither has a step where nothing serves the purpose.
struct Plays {
  solver::WorkedPlay simplest;
  solver::WorkedPlay largest;
  RUMMI_FIELDS(simplest, largest)

  bool has_larger() const { return largest.laid.size() > simplest.laid.size(); }
};

Plays answer(const PlayQuestion& question);

}  // namespace rummi::play
