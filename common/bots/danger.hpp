#pragma once

#include "game/view.hpp"

namespace rummi::bots {

/// From 0 to 1, how near the mover's rivals are to going out. It deals them racks from the unseen tiles, a fixed
/// number of times, and plays each deal on until the mover's next turn.
double danger(const game::RoundView& round, game::RunEnd end, game::Random& random);

}  // namespace rummi::bots
