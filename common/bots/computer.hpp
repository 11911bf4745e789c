#pragma once

// The computer player. It is given one seat's view, and so knows no more than a person in that seat.

#include <vector>

#include "game/view.hpp"

namespace rummi::bots {

struct Plan {
  game::Move move;
  /// What the table sees on the way, one changed set at a time. The last is the move's own draft.
  std::vector<game::TableChange> drafts;
};

/// Lays as many tiles as it can, and draws where it can lay none. It must be that seat's turn.
Plan plan_turn(const game::Rules& rules, const game::RoundView& round);

}  // namespace rummi::bots
