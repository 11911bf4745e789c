#pragma once

#include "play/table/device.hpp"
#include "play/words/text.hpp"

namespace rummi::play {

struct ClockFace {
  bool shown = false;
  int seconds = 0;
  /// As "1:05", or over days as "23 h"; and in the little room that a seat has.
  Text text;
  /// How much of the whole is left, from 1 to 0.
  double share = 0;
  bool warning = false;
  RUMMI_FIELDS(shown, seconds, text, share, warning)
};

/// The room's clock, counted down between the server's messages. It changes once a second, or once a minute while much
/// is left, and not at all while it is held, so the screen need not be drawn any more often.
class TurnClock {
 public:
  TurnClock(Device& device, std::function<void()> on_warning);

  /// With no time left there is no clock.
  void set(Milliseconds left, int whole_seconds, bool running);
  void hold() { tick_.stop(); }
  ClockFace face() const;

 private:
  void tick();

  Device& device_;
  Timer tick_;
  Milliseconds deadline_{};
  bool shown_ = false;
  int seconds_ = 0;
  int whole_ = 0;
};

}  // namespace rummi::play
