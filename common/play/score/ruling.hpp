// Verdicts for a table with real tiles.
#pragma once

#include "game/judge.hpp"
#include "game/scoring.hpp"
#include "play/words/text.hpp"

namespace rummi::play {

struct Ruling {
  bool allowed = false;
  /// Empty while nothing has been laid out.
  Text verdict;
  /// The rule behind it.
  Text rule;
  RUMMI_FIELDS(allowed, verdict, rule)
};

Ruling ruling_on_set(const game::Rules& rules, const game::Tiles& set);
/// Of the table, only the sets that the turn touches need be given. Whatever is new came from the rack.
Ruling ruling_on_turn(const game::Rules& rules, bool opened, game::Sets before, game::Sets after);

/// Why no round could have ended with those racks; empty where one could.
Text trouble_with_racks(const game::RoundResult& round);

}  // namespace rummi::play
