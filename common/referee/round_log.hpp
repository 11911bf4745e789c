#pragma once

#include <cstdint>
#include <vector>

#include "game/match.hpp"

namespace rummi::referee {

/// The turns of a round, packed into bytes. As structs they would be most of a room's memory.
class RoundLog {
 public:
  void add(const game::Turn& turn);
  std::vector<game::Turn> turns() const;

 private:
  std::vector<std::uint8_t> bytes_;
};

}  // namespace rummi::referee
