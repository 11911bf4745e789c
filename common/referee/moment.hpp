#pragma once

#include <cstdint>

#include "referee/time.hpp"

namespace rummi::referee {

/// The world outside, at the time of a call.
struct Moment {
  enum class Storage : std::uint8_t { idle, writing, failing };

  Instant instant;
  std::int64_t unix_seconds = 0;
  Storage storage = Storage::idle;
  /// By the calendar too: since when the referee's program has run with no gap.
  std::int64_t running_since = 0;
};

}  // namespace rummi::referee
