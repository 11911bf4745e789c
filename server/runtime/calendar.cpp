#include "runtime/calendar.hpp"

#include <algorithm>
#include <utility>

namespace rummi {
namespace {

constexpr Duration kShortestJump = std::chrono::minutes(1);

}  // namespace

std::int64_t Uptime::running_since() {
  const Duration present = offset();
  if (std::chrono::abs(present - std::exchange(offset_, present)) > kShortestJump) since_ = clock_.unix_seconds();
  return since_;
}

Duration Uptime::offset() const {
  return clock_.calendar_time() - std::chrono::duration_cast<Duration>(clock_.now().time_since_epoch());
}

void CalendarTimer::fire_by(std::int64_t time) {
  if (due_ && due_->count() <= time) return;
  due_.emplace(time);
  timer_.start(std::clamp(*due_ - clock_.calendar_time(), Duration{}, kShortestJump));
}

void CalendarTimer::check() {
  const std::int64_t time = std::exchange(due_, std::nullopt).value_or(std::chrono::seconds()).count();
  time <= clock_.unix_seconds() ? action_() : fire_by(time);
}

}  // namespace rummi
