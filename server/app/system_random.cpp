#include "app/system_random.hpp"

#include <sys/random.h>

#include <cerrno>
#include <system_error>

namespace rummi::app {

std::uint64_t SystemRandom::bits() {
  if (left_ == 0) {
    if (getentropy(block_.data(), sizeof block_) != 0)
      throw std::system_error(errno, std::generic_category(), "getentropy");
    left_ = block_.size();
  }
  return block_[--left_];
}

}  // namespace rummi::app
