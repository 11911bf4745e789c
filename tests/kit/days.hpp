#pragma once

#include <chrono>

#include "kit/guest.hpp"
#include "kit/notation.hpp"

namespace rummi::test {

inline constexpr std::chrono::hours kDay{24};
/// No set can be made of it.
inline constexpr const char* kHopelessRack = "K1 K1 K4 K4 K7 K7 K10 K10 K13 K13 R2 R2 R5 R5";

/// People in a match over days, with seat 0 to move.
struct DaysParty : Party {
  explicit DaysParty(int people, std::string_view rules_text = "family turn_days=1 rounds=1",
                     std::vector<std::string> racks = {"Y11 Y12 Y13"})
      : Party(people, rules_text) {
    racks.resize(people);
    start(rigged_deal(racks));
  }

  /// And the room then leaves the server's memory.
  void all_go() {
    for (Guest& guest : guests) guest.disconnect();
    world.clock.advance(std::chrono::minutes(3));
  }

  int turns_played() { return static_cast<int>(count(world.stored(code).match().turn)); }
};

}  // namespace rummi::test
