#include "runtime/clock.hpp"

namespace rummi {

std::optional<Instant> Clock::next_deadline() const {
  return schedule_.empty() ? std::nullopt : std::optional(schedule_.begin()->first);
}

void Clock::fire_due_timers() {
  const Instant due = now();
  while (!schedule_.empty() && schedule_.begin()->first <= due) {
    Timer& timer = *schedule_.begin()->second;
    timer.stop();
    const std::function<void()> action = timer.action_;
    action();
  }
}

void Timer::start_at(Instant deadline) {
  stop();
  const auto entry = clock_.schedule_.emplace(deadline, this);
  entry_ = entry;
  if (entry == clock_.schedule_.begin()) clock_.wake_at(deadline);
}

void Timer::stop() {
  if (entry_) clock_.schedule_.erase(*entry_);
  entry_.reset();
}

}  // namespace rummi
