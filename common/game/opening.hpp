#pragma once

// The rules for a player's first play of a round.

#include "game/judge.hpp"
#include "game/set.hpp"

namespace rummi::game {

/// Whether some set of the table is no longer in the draft as it was.
bool touches_table(const Sets& table, const Sets& draft);

using SetWorth = int (*)(TileSpan, const Rules&);

/// What the draft's valid sets count for towards `opening_points`. A total that reaches them may be understated.
int opening_total(const Position& position, const Sets& draft, SetWorth worth = opening_worth);

}  // namespace rummi::game
