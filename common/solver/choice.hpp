#pragma once

#include "solver/open_runs.hpp"

namespace rummi::solver {

/// How the tiles of one number go into runs. It is one word whose fields never overflow, so the choice for all four
/// colours is the sum of those for each.
class Choice {
 public:
  Choice() = default;
  /// `jokers_needed` counts `jokers`, and those that the next two numbers need to finish the runs.
  Choice(PackedRuns after, int spare_shape, int jokers, int jokers_needed)
      : bits_(after + field(spare_shape, kShape) + field(jokers, kJokers) + field(jokers_needed, kNeeded)) {}

  PackedRuns after() const { return between(0, kShape); }
  int spare_shape() const { return static_cast<int>(between(kShape, kJokers)); }
  int jokers() const { return static_cast<int>(between(kJokers, kNeeded)); }
  int jokers_needed() const { return static_cast<int>(bits_ >> kNeeded); }

  Choice operator+(Choice other) const {
    other.bits_ += bits_;
    return other;
  }

 private:
  static constexpr unsigned kShape = kPackedRunsBits;
  static constexpr unsigned kJokers = kShape + 14;
  static constexpr unsigned kNeeded = kJokers + 6;

  static std::uint64_t field(int value, unsigned first) { return static_cast<std::uint64_t>(value) << first; }
  std::uint64_t between(unsigned first, unsigned end) const { return (bits_ % field(1, end)) >> first; }

  std::uint64_t bits_;
};

}  // namespace rummi::solver
