#include "rooms/countdown.hpp"

#include <algorithm>

namespace rummi::rooms {

void Countdown::set(std::optional<Duration> length) {
  hold();
  length_ = length;
  left_when_held_ = length.value_or(Duration{});
}

void Countdown::run() {
  if (!length_ || deadline_) return;
  const Instant deadline = clock_.now() + left_when_held_;
  deadline_ = deadline;
  timer_.start_at(deadline);
}

void Countdown::hold() {
  left_when_held_ = left();
  deadline_.reset();
  timer_.stop();
}

void Countdown::top_up(Duration least) {
  if (length_) left_when_held_ = std::max(left_when_held_, std::min(least, *length_));
}

Duration Countdown::left() const {
  if (!deadline_) return left_when_held_;
  return std::max(Duration{1}, std::chrono::ceil<Duration>(*deadline_ - clock_.now()));
}

}  // namespace rummi::rooms
