#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>

#include "referee/time.hpp"

namespace rummi {

class Timer;

/// The time, and the timers that wait on it. The real clock and the tests' one differ only in how time passes.
class Clock {
 public:
  Clock() = default;
  Clock(const Clock&) = delete;
  Clock& operator=(const Clock&) = delete;
  virtual ~Clock() = default;

  /// Monotonic.
  virtual Instant now() const = 0;
  /// Since 1970. It may jump either way, so it is only for dates, and for deadlines that must outlast the process.
  virtual Duration calendar_time() const = 0;
  std::int64_t unix_seconds() const { return std::chrono::floor<std::chrono::seconds>(calendar_time()).count(); }

 protected:
  std::optional<Instant> next_deadline() const;
  void fire_due_timers();
  /// A timer has been set that is due before all the others.
  virtual void wake_at(Instant /*deadline*/) {}

 private:
  friend class Timer;
  using Schedule = std::multimap<Instant, Timer*>;

  Schedule schedule_;
};

/// Unlike Asio's, it never fires after it has been stopped or destroyed. Its action may destroy it.
class Timer {
 public:
  Timer(Clock& clock, std::function<void()> action) : clock_(clock), action_(std::move(action)) {}
  Timer(const Timer&) = delete;
  Timer& operator=(const Timer&) = delete;
  ~Timer() { stop(); }

  void start_at(Instant deadline);
  void start(Duration delay) { start_at(clock_.now() + delay); }
  void stop();
  bool running() const { return entry_.has_value(); }

 private:
  friend class Clock;

  Clock& clock_;
  std::function<void()> action_;
  std::optional<Clock::Schedule::iterator> entry_;
};

}  // namespace rummi
