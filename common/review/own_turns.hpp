#pragma once

// One seat's turns of a round, each judged by what was possible and by how the round ended.

#include "review/findings.hpp"
#include "solver/solve.hpp"

namespace rummi::review {

/// A round that has ended. The turns must be ones that the rules allow.
struct PlayedRound {
  /// Its place in the match, from 0.
  int round = 0;
  game::Deal deal;
  std::vector<game::Turn> turns;

  RUMMI_FIELDS(round, deal, turns)
};

struct StudiedTurn {
  OwnTurn turn;
  game::Position position;
  game::Table table;
  /// The table as the player left it.
  game::Sets after;
  /// The play with the most tiles, not yet tidied.
  solver::Play most;

  bool is_miss() const { return turn.cost > 0; }
  /// What a play had to do for the turn to be no miss.
  solver::Purpose purpose() const;
};

/// Whether two turns are of one round, and some tile is stuck in both.
bool share_stuck_tiles(const OwnTurn& one, const OwnTurn& other);
/// Whether two misses are both ways out of one round, or else are neither and share stuck tiles.
bool same_chance(const OwnTurn& one, const OwnTurn& other);

/// None where the turns stop short of the round's end.
std::vector<StudiedTurn> study_turns(const game::Rules& rules, int seats, game::Seat seat, const PlayedRound& round);

/// A way out that is missed is usually still there in the next turn, so only the first is of interest.
std::optional<game::Position> first_missed_way_out(const game::Rules& rules, int seats, game::Seat seat,
                                                   const PlayedRound& round);

}  // namespace rummi::review
