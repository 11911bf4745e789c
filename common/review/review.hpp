#pragma once

// A round that has ended, turn by turn: what happened, beside what was possible.

#include "game/match.hpp"
#include "solver/solve.hpp"

namespace rummi::review {

/// What makes a turn worth a second look. None of them need be a mistake.
enum class Moment : std::uint8_t { none, could_go_out, could_open, penalty };

struct TurnReview {
  game::Turn turn;
  game::Position position;
  game::Tiles laid;
  /// The play with the most tiles, not yet tidied.
  solver::Play best;
  Moment moment = Moment::none;
};

struct RoundReview {
  /// After the deal, and then after each turn.
  std::vector<game::Round> states;
  std::vector<TurnReview> turns;
};

/// The turns must be ones that the rules allow.
RoundReview review_round(const game::Rules& rules, int seats, const game::Deal& deal,
                         std::span<const game::Turn> turns);

}  // namespace rummi::review
