#pragma once

#include <span>
#include <vector>

#include "game/fields.hpp"
#include "game/rules.hpp"
#include "game/seat.hpp"
#include "game/tile.hpp"

namespace rummi::game {

/// How a round ended. Racks and scores are by seat.
struct RoundResult {
  std::vector<Tiles> racks;
  std::vector<int> scores;
  std::vector<Seat> winners;

  RUMMI_MESSAGE(RoundResult, racks, scores, winners)

  /// Whether it ended with nobody going out.
  bool blocked() const;
  bool won_by(Seat seat) const;
  bool operator==(const RoundResult&) const = default;
};

/// Where each seat stands after some rounds. Places count from 1 and may be shared.
struct Standings {
  std::vector<int> totals;
  std::vector<int> rounds_won;
  std::vector<int> places;
};

int rack_worth(TileSpan rack, const Rules& rules);
RoundResult score_round(std::vector<Tiles> racks, const Rules& rules);
Standings standings(std::span<const RoundResult> rounds, int seats, const Rules& rules);

}  // namespace rummi::game
