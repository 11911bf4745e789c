#pragma once

#include <array>

#include "game/random.hpp"

namespace rummi::app {

/// The operating system's randomness, fetched a block at a time.
class SystemRandom final : public game::Random {
 public:
  std::uint64_t bits() override;

 private:
  std::array<std::uint64_t, 32> block_{};
  std::size_t left_ = 0;
};

}  // namespace rummi::app
