#pragma once

#include <functional>
#include <optional>

#include "runtime/clock.hpp"

namespace rummi {

/// Tells since when the server has run with no gap. A machine that has slept, a process that was stopped and a date
/// that has been put right all look alike: the calendar moves, and the monotonic clock does not.
class Uptime {
 public:
  explicit Uptime(const Clock& clock) : clock_(clock) {}
  /// In seconds since 1970.
  std::int64_t running_since();

 private:
  Duration offset() const;

  const Clock& clock_;
  Duration offset_ = offset();
  std::int64_t since_ = clock_.unix_seconds();
};

/// A timer for a time on the calendar. It notices a jump within a minute.
class CalendarTimer {
 public:
  CalendarTimer(Clock& clock, std::function<void()> action)
      : clock_(clock), action_(std::move(action)), timer_(clock, [this] { check(); }) {}
  /// In seconds since 1970. An earlier time that it is set to stands.
  void fire_by(std::int64_t time);

 private:
  void check();

  Clock& clock_;
  std::function<void()> action_;
  Timer timer_;
  std::optional<std::chrono::seconds> due_;
};

}  // namespace rummi
