#pragma once

#include "referee/decisions.hpp"

namespace rummi::referee {

/// What the room must store by `instant` with nobody's asking: a change in its club, a time-out, the computer's move,
/// the next deal, a rematch, or how things stand in a match that everyone has left.
/// While a person is to move, `computers_move` is the check for an automatic draw, and counts only if it is one.
std::optional<Change> due_change(const Situation& now, Instant instant, const game::TableChange& draft,
                                 const std::optional<game::Move>& computers_move);

}  // namespace rummi::referee
