#pragma once

#include "game/judge.hpp"

namespace rummi::puzzle {

/// The table as the players of the puzzles' rounds leave it: with their own sets, and tiles added to others. To change
/// how they play is to change every puzzle.
game::Sets plain_players_table(const game::Position& position);

}  // namespace rummi::puzzle
