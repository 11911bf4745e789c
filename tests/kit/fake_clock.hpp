#pragma once

#include <list>

#include "runtime/clock.hpp"

namespace rummi::test {

/// Time that passes only when it is told to.
class FakeClock final : public Clock {
 public:
  Instant now() const override { return now_; }
  Duration calendar_time() const override;
  /// Moves the calendar alone, as when a machine wakes or its date is put right.
  void jump(Duration time) { jumped_ += time; }

  /// Actions that are due together run in the order in which they were set.
  void at(Instant instant, std::function<void()> action);
  void after(Duration delay, std::function<void()> action) { at(now_ + delay, std::move(action)); }

  /// Runs what falls due on the way, each at its own time.
  void advance(Duration time);
  /// Jumps to the next deadline. False where there is none.
  bool step();

 private:
  Instant now_{std::chrono::hours(1)};
  Duration jumped_{};
  std::list<std::optional<Timer>> timers_;
};

}  // namespace rummi::test
