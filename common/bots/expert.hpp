#pragma once

#include "game/view.hpp"

namespace rummi::bots {

/// The table that the expert wants, which is the old one where it draws. A tile on its rack is as much use to it as
/// one on the table, and none to its rivals, so against few rivals it lays tiles only to open, to go out, or to shed
/// points in time.
game::Sets experts_table(const game::Position& position, const game::RoundView& round, game::Random& random);

}  // namespace rummi::bots
