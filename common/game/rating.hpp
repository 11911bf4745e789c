#pragma once

// Elo ratings for matches of two to six players.

#include <span>
#include <vector>

#include "game/level.hpp"

namespace rummi::game {

inline constexpr int kFirstRating = 1000;

/// It never changes, so that people's ratings are measured against it.
int rating_of(Level level);

/// Each seat has played a game against each other seat, and won it if it has the better place.
std::vector<int> ratings_after(std::span<const int> ratings, std::span<const int> places);

}  // namespace rummi::game
