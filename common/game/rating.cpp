#include "game/rating.hpp"

#include <cmath>

namespace rummi::game {

int rating_of(Level level) {
  // Each gap is the one that predicts the two-player matches in docs/computer-players.md. The expert loses too few of
  // them to give one.
  constexpr std::array<int, kLevels.size()> kByStrength{310, 630, 920, 1100, 1220, 1430, 1640, 1910, 2160, 2560};
  return kByStrength[strength_of(level) - 1];
}

std::vector<int> ratings_after(std::span<const int> ratings, std::span<const int> places) {
  constexpr double kMostChange = 32;
  std::vector<int> after;
  for (std::size_t seat = 0; seat < ratings.size(); ++seat) {
    double surprise = 0;
    for (std::size_t rival = 0; rival < ratings.size(); ++rival) {
      const double result = places[seat] == places[rival] ? 0.5 : places[seat] < places[rival] ? 1 : 0;
      surprise += result - (1 / (1 + std::pow(10.0, (ratings[rival] - ratings[seat]) / 400.0)));
    }
    after.push_back(ratings[seat] +
                    static_cast<int>(std::lround(kMostChange * surprise / static_cast<double>(ratings.size() - 1))));
  }
  return after;
}

}  // namespace rummi::game
