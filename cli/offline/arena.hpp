#pragma once

// Computer players against each other, with no server.

#include <nlohmann/json.hpp>
#include <vector>

#include "game/level.hpp"
#include "game/rules.hpp"

namespace rummi::cli {

struct ArenaSettings {
  std::vector<game::Level> bots;
  int rounds = 0;
  std::uint64_t seed = 0;
  game::Rules rules;
};

/// Plays each deal once from every seat, on all cores. Only the times differ between two runs of one seed.
nlohmann::ordered_json arena(const ArenaSettings& settings);

}  // namespace rummi::cli
