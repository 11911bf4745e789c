#include "referee/day_clock.hpp"

#include <algorithm>

namespace rummi::referee {

DayClock DayClock::after(const DayTurn& was, const DayTurn& is, std::int64_t now) const {
  if (is.days == 0) return {};
  const std::int64_t whole = is.days * kDaySeconds;
  const bool fresh = is.match != was.match || is.turn != was.turn || is.days > was.days || !is_set();
  const std::int64_t left = fresh ? whole : std::min(seconds_left(now), whole);
  return is.paused ? DayClock{0, std::max<std::int64_t>(left, 1)} : DayClock{now + left, 0};
}

}  // namespace rummi::referee
