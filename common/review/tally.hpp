#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "game/fields.hpp"
#include "solver/technique.hpp"

namespace rummi::review {

/// What is worth keeping of a match's review, to be compared with others or added to them.
struct Tally {
  /// The turns whose verdict is `taken` or `missed`, less those that ran out of time with nothing laid.
  int chances = 0;
  int taken = 0;
  /// By the hardest technique of the simplest play that would have served. They add up to the chances not taken.
  std::vector<int> misses = std::vector<int>(solver::kTechniques);

  RUMMI_FIELDS(chances, taken, misses)

  Tally& operator+=(const Tally& other) {
    chances += other.chances;
    taken += other.taken;
    misses.resize(std::max(misses.size(), other.misses.size()));
    for (std::size_t i = 0; i < other.misses.size(); ++i) misses[i] += other.misses[i];
    return *this;
  }

  std::optional<int> percent_taken() const {
    return chances > 0 ? std::optional(((100 * taken) + (chances / 2)) / chances) : std::nullopt;
  }

  /// The easiest of those that tie.
  std::optional<solver::Technique> most_missed() const {
    const auto most = std::ranges::max_element(misses);
    if (most == misses.end() || *most == 0) return std::nullopt;
    return static_cast<solver::Technique>(most - misses.begin());
  }

  bool operator==(const Tally&) const = default;
};

}  // namespace rummi::review
