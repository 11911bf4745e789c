#pragma once

#include <optional>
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

  /// For racks that were given as a total in place of their tiles, and 0 for the others. Empty where none was.
  std::vector<int> worths;
  RUMMI_MESSAGE(RoundResult, racks, scores, winners, worths)

  int total_given(int seat) const { return seat < std::ssize(worths) ? worths[seat] : 0; }
  bool went_out(int seat) const { return racks[seat].empty() && total_given(seat) == 0; }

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
RoundResult score_round(std::vector<Tiles> racks, const Rules& rules, std::vector<int> worths = {});

/// A seat's rack as records write it: its tiles, or the total that was given for them.
std::string rack_text(const RoundResult& round, int seat);
/// Reads such text as the next seat's. False where it is neither.
bool add_rack(RoundResult& round, std::string_view text);

/// All the tiles of the largest game are worth less.
inline constexpr int kHighestWorth = 1500;

enum class RacksFault : std::uint8_t { several_out, too_many_copies, bad_total };
/// Why no round could have ended with those racks. It ignores their scores.
std::optional<RacksFault> fault_in(const RoundResult& round);
Standings standings(std::span<const RoundResult> rounds, int seats, const Rules& rules);

}  // namespace rummi::game
