#pragma once

// What one seat may know. Everything about a match that leaves the server, or reaches a computer player, is one of
// these views: they have no place for another's rack or for the pool's tiles.

#include <optional>
#include <vector>

#include "game/match.hpp"

namespace rummi::game {

struct RoundView : OpenRound {
  Tiles rack;
  std::vector<int> rack_sizes;
  int pool_size = 0;

  RUMMI_MESSAGE(RoundView, number, starter, turned_up, table, opened, mover, idle_turns, rack, rack_sizes, pool_size)

  /// Whether its sets are valid under some rules, and its tiles are those of a game for this many seats.
  bool could_be_real() const;
  /// Whether its last turn has been played, though its result may be yet to come.
  bool decided() const;
  bool operator==(const RoundView&) const = default;
};

struct MatchView {
  TurnNumber turn{};
  RoundView round;
  std::vector<RoundResult> results;

  RUMMI_MESSAGE(MatchView, turn, round, results)

  bool in_play() const { return round.number > static_cast<int>(results.size()); }
  bool operator==(const MatchView&) const = default;
};

struct TurnView {
  Turn turn;
  /// Only for the player who drew them.
  Tiles drawn_tiles;

  RUMMI_MESSAGE(Turn, inlined(turn), drawn_tiles)
};

/// With no seat, a spectator's view.
MatchView view_of(const Match& match, std::optional<Seat> seat);
/// `match` has just had `turn` folded into it.
TurnView view_of(const Match& match, const Turn& turn, std::optional<Seat> seat);

/// Brings the view of `seat` up to date. False, with the view unchanged, where the turn cannot have followed it.
[[nodiscard]] bool fold(MatchView& view, std::optional<Seat> seat, const TurnView& seen);

Position position_of(const Rules& rules, const RoundView& round, Seat seat);

}  // namespace rummi::game
