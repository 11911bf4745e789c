#pragma once

// Computer players against each other, with no server.

#include <nlohmann/json.hpp>
#include <vector>

#include "game/level.hpp"
#include "game/rules.hpp"

namespace rummi::cli {

struct ArenaBot {
  /// As it was asked for: "easy" or "1".
  std::string name;
  game::Level level{};
};

struct ArenaSettings {
  std::vector<ArenaBot> bots;
  /// How many rounds, or whole matches, are played.
  int contests = 0;
  /// Otherwise each contest is the first round of a match.
  bool whole_matches = false;
  std::uint64_t seed = 0;
  game::Rules rules;
};

/// Plays each deal once from every seat, on all cores. Only the times differ between two runs of one seed.
nlohmann::ordered_json arena(const ArenaSettings& settings);

}  // namespace rummi::cli
