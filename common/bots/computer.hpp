#pragma once

// The computer player. It is given one seat's view, and so knows no more than a person in that seat. The same view
// always gives the same move.

#include <vector>

#include "game/level.hpp"
#include "game/view.hpp"

namespace rummi::bots {

/// It must be that seat's turn.
game::Move choose_move(const game::Rules& rules, const game::MatchView& match, game::Level level);
/// As in the first turn of a match. Only strength 9 and the expert look beyond the round.
game::Move choose_move(const game::Rules& rules, const game::RoundView& round, game::Level level);

/// For a turn in which it draws: whether its own search had found a play.
bool holds_back(const game::Rules& rules, const game::RoundView& round, game::Level level);

struct Plan {
  game::Move move;
  /// What the table sees on the way, one single move at a time. The last is the move's own draft.
  std::vector<game::TableChange> drafts;
  RUMMI_FIELDS(move, drafts)
};

Plan plan_turn(const game::Rules& rules, const game::MatchView& match, game::Level level);
/// As in the first turn of a match.
Plan plan_turn(const game::Rules& rules, const game::RoundView& round, game::Level level = game::Level::hard);

}  // namespace rummi::bots
