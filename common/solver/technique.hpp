#pragma once

#include <cstdint>

namespace rummi::solver {

/// What a step of a play does, from the easiest to the hardest. A step that does several things has the name of the
/// hardest. Tallies are stored by these numbers.
enum class Technique : std::uint8_t {
  /// Lay a set from the rack alone.
  new_set,
  /// Put tiles from the rack on a set of the table.
  add,
  /// Take tiles that a set can spare, or a whole run, and use them in another set.
  borrow,
  /// Cut a run in two, or take a set apart, so that every part ends in a valid set.
  split,
  /// Take a tile that a set cannot spare, and give it another instead.
  swap,
  /// Part a joker from the other tiles of its set, and use it in another set.
  free_joker,
  /// Split, swap in or free a joker from three sets or more at once, since no part of that leaves a legal table.
  rearrange,
};

inline constexpr int kTechniques = static_cast<int>(Technique::rearrange) + 1;

}  // namespace rummi::solver
