#pragma once

#include <algorithm>

#include "runtime/clock.hpp"

namespace rummi::gateway {

/// Counts what someone has used of something that comes back at a steady rate.
class RateCounter {
 public:
  explicit RateCounter(Instant::duration interval) : interval_(interval) {}

  void use(Instant now) { all_back_at_ = std::max(all_back_at_, now) + interval_; }
  void give_back() { all_back_at_ -= interval_; }

  std::int64_t used(Instant now) const {
    return all_back_at_ <= now ? 0 : (all_back_at_ - now + interval_ - Instant::duration{1}) / interval_;
  }

 private:
  Instant::duration interval_;
  Instant all_back_at_;
};

}  // namespace rummi::gateway
