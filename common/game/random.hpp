#pragma once

#include <cstdint>
#include <span>
#include <utility>

namespace rummi::game {

/// A source of randomness, passed to whatever needs one. The standard library's distributions and shuffle differ
/// between its implementations; these give the same result from the same bits everywhere.
class Random {
 public:
  virtual ~Random() = default;
  virtual std::uint64_t bits() = 0;

  /// Uniform in 0 to `bound` - 1.
  int below(auto bound) {
    const auto range = static_cast<std::uint64_t>(bound);
    const std::uint64_t biased = (0 - range) % range;
    std::uint64_t drawn = bits();
    while (drawn < biased) drawn = bits();
    return static_cast<int>(drawn % range);
  }

  void shuffle(auto& items) {
    for (auto left = items.size(); left > 1; --left) std::swap(items[left - 1], items[below(left)]);
  }
};

/// SplitMix64: repeatable from its seed, and so never the source of a real deal.
class SeededRandom final : public Random {
 public:
  explicit SeededRandom(std::uint64_t seed) : state_(seed) {}

  std::uint64_t bits() override {
    std::uint64_t mixed = state_ += 0x9E3779B97F4A7C15U;
    mixed = (mixed ^ (mixed >> 30U)) * 0xBF58476D1CE4E5B9U;
    mixed = (mixed ^ (mixed >> 27U)) * 0x94D049BB133111EBU;
    return mixed ^ (mixed >> 31U);
  }

 private:
  std::uint64_t state_;
};

}  // namespace rummi::game
