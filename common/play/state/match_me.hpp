#pragma once

#include <span>

#include "play/state/room_view.hpp"

namespace rummi::play {

/// The level of a computer after those rounds of its match. Under Match me, each round in which most of the people have
/// done better than it makes it a step stronger, and each in which most have done worse a step weaker. It goes by the
/// scores alone, and leaves out anyone who has left.
game::Level present_level(const std::vector<Player>& players, game::Seat seat,
                          std::span<const game::RoundResult> rounds, const game::Rules& rules);

/// The level nearest to the mean of those at which it played the rounds.
game::Level mean_level(const std::vector<Player>& players, game::Seat seat, std::span<const game::RoundResult> rounds,
                       const game::Rules& rules);

}  // namespace rummi::play
