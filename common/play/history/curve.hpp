#pragma once

#include <vector>

#include "board/geometry.hpp"

namespace rummi::play {

using Curve = std::vector<board::Point>;

/// At least two values, evenly spread across a square of side 1, with `highest` at its top.
inline Curve curve_of(const std::vector<int>& values, double lowest, double highest) {
  Curve points;
  for (const int value : values) {
    points.push_back({static_cast<double>(points.size()) / static_cast<double>(values.size() - 1),
                      (highest - value) / (highest - lowest)});
  }
  return points;
}

}  // namespace rummi::play
