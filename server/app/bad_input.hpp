#pragma once

#include <stdexcept>

namespace rummi::app {

/// Wrong usage or unreadable input, for which the exit status is 2.
class BadInput : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace rummi::app
