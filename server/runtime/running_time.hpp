#pragma once

#include "runtime/clock.hpp"

namespace rummi {

/// Time that leaves out the spells in which the process did not run, as when it is stopped or its machine is starved.
/// No player could move then, so no clock may run. A spell shows as a timer that is long overdue.
class RunningTime {
 public:
  /// Skips back to the last reading if the process has stalled since then, and gives whether it has.
  bool read(Instant real, std::optional<Instant> next_deadline) {
    const Instant reading = real - skipped_;
    const bool stalled = next_deadline && reading > std::max(*next_deadline, now_) + kShortestStall;
    if (stalled) skipped_ += reading - now_;
    now_ = real - skipped_;
    return stalled;
  }

  Instant now() const { return now_; }
  Instant to_real(Instant instant) const { return instant + skipped_; }

 private:
  static constexpr std::chrono::seconds kShortestStall{1};

  Instant now_;
  Instant::duration skipped_{};
};

}  // namespace rummi
