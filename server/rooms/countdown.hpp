#pragma once

#include "rooms/clock.hpp"

namespace rummi::rooms {

/// A room's one clock, for a turn or for the break between rounds. It can be held, and keeps its time while it is.
class Countdown {
 public:
  Countdown(Clock& clock, std::function<void()> on_zero) : clock_(clock), timer_(clock, std::move(on_zero)) {}

  /// It stays held until `run`. With no length there is no clock.
  void set(std::optional<Duration> length);
  void run();
  void hold();
  /// For a held clock: gives back time up to `least`, but never beyond its length.
  void top_up(Duration least);

  bool is_set() const { return length_.has_value(); }
  bool ran_out_by(Instant instant) const { return deadline_ && *deadline_ <= instant; }
  /// As the protocol has it: 0 only where there is no clock.
  Duration left() const;

 private:
  Clock& clock_;
  Timer timer_;
  std::optional<Duration> length_;
  std::optional<Instant> deadline_;
  Duration left_when_held_{};
};

}  // namespace rummi::rooms
