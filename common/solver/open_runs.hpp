#pragma once

#include <algorithm>
#include <cstdint>

namespace rummi::solver {

/// The open runs of all four colours, in nine bits each: three copies and four jokers make at most seven runs.
using PackedRuns = std::uint64_t;
inline constexpr unsigned kPackedRunsBits = 36;

/// The runs of one colour that reach the number before this one. Only how much they still need matters.
struct OpenRuns {
  int of_one = 0;
  int of_two = 0;
  int complete = 0;

  static OpenRuns of(PackedRuns runs, int colour) {
    const auto bits = static_cast<int>((runs >> (9U * colour)) % 512);
    return {bits % 8, bits / 8 % 8, bits / 64};
  }

  PackedRuns packed(int colour) const {
    return static_cast<PackedRuns>(of_one + (of_two * 8) + (complete * 64)) << (9U * colour);
  }

  int unfinished() const { return of_one + of_two; }
  int count() const { return unfinished() + complete; }

  /// After `tiles` of this number go into runs. Lengthening a complete run is never worse than starting one.
  OpenRuns after(int tiles) const {
    const int lengthened = std::min(complete, tiles - unfinished());
    return {tiles - unfinished() - lengthened, of_one, of_two + lengthened};
  }
};

}  // namespace rummi::solver
