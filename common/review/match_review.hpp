#pragma once

#include "review/findings.hpp"
#include "review/own_turns.hpp"

namespace rummi::review {

/// Give it just the rounds that the player played in that seat: a turn does not tell whether the computer stood in.
MatchReview review_match(const game::Rules& rules, int seats, game::Seat seat, std::span<const PlayedRound> rounds);

}  // namespace rummi::review
