#pragma once

#include "referee/time.hpp"

namespace rummi::referee {

/// The time left of a turn, or of the break between rounds. It can be held, and keeps its time while it is.
class Countdown {
 public:
  /// It stays held until `run`. With no length there is no clock.
  explicit Countdown(std::optional<Duration> length = std::nullopt)
      : is_set_(length.has_value()), left_when_held_(length.value_or(Duration{})) {}

  void run(Instant now) {
    if (is_set_ && !deadline_) deadline_ = now + left_when_held_;
  }

  /// It is given back time up to `least`.
  void hold(Instant now, Duration least = {}) {
    if (is_set_) left_when_held_ = std::max(left(now), least);
    deadline_.reset();
  }

  void lengthen(Duration more) {
    if (is_set_) left_when_held_ += more;
    if (deadline_) *deadline_ += more;
  }

  bool is_set() const { return is_set_; }
  /// Nothing while it is held.
  std::optional<Instant> deadline() const { return deadline_; }
  /// As the protocol has it: 0 only where there is no clock.
  Duration left(Instant now) const {
    return deadline_ ? std::max(Duration{1}, std::chrono::ceil<Duration>(*deadline_ - now)) : left_when_held_;
  }

 private:
  bool is_set_;
  Duration left_when_held_;
  std::optional<Instant> deadline_;
};

}  // namespace rummi::referee
