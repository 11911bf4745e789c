#pragma once

#include <algorithm>
#include <cstdint>

namespace rummi::solver {

/// The runs of one colour that reach the number before this one. Only how much they still need matters.
struct OpenRuns {
  std::uint8_t of_one = 0;
  std::uint8_t of_two = 0;
  std::uint8_t complete = 0;

  int unfinished() const { return of_one + of_two; }
  int count() const { return unfinished() + complete; }

  /// After `tiles` of this number go into runs. Lengthening a complete run is never worse than starting one.
  OpenRuns after(int tiles) const {
    const int lengthened = std::min<int>(complete, tiles - unfinished());
    return {static_cast<std::uint8_t>(tiles - unfinished() - lengthened), of_one,
            static_cast<std::uint8_t>(of_two + lengthened)};
  }

  /// Nine bits: three copies and four jokers make at most seven runs.
  std::uint64_t key() const { return of_one + (of_two * 8U) + (complete * 64U); }
};

}  // namespace rummi::solver
