#pragma once

#include <list>

#include "rooms/clock.hpp"

namespace rummi::test {

/// Time that passes only when it is told to.
class FakeClock final : public rooms::Clock {
 public:
  rooms::Instant now() const override { return now_; }
  std::int64_t unix_seconds() const override;

  /// Actions that are due together run in the order in which they were set.
  void at(rooms::Instant instant, std::function<void()> action);
  void after(rooms::Duration delay, std::function<void()> action) { at(now_ + delay, std::move(action)); }

  /// Runs what falls due on the way, each at its own time.
  void advance(rooms::Duration time);
  /// Jumps to the next deadline. False where there is none.
  bool step();

 private:
  rooms::Instant now_{std::chrono::hours(1)};
  std::list<std::optional<rooms::Timer>> timers_;
};

}  // namespace rummi::test
