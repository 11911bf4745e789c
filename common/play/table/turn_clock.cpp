#include "play/table/turn_clock.hpp"

#include <algorithm>

namespace rummi::play {

TurnClock::TurnClock(Device& device, std::function<void()> on_warning)
    : device_(device), tick_(device, [this, on_warning = std::move(on_warning)] {
        const bool warned = face().warning;
        tick();
        if (face().warning && !warned) on_warning();
      }) {}

void TurnClock::set(Milliseconds left, int whole_seconds, bool running) {
  shown_ = left.count() > 0;
  whole_ = whole_seconds;
  deadline_ = device_.now() + left;
  tick();
  if (!running) hold();
}

ClockFace TurnClock::face() const {
  constexpr int kWarningSeconds = 10;
  return {shown_, seconds_, minutes_and_seconds(seconds_),
          static_cast<double>(seconds_) / std::max({1, seconds_, whole_}), shown_ && seconds_ <= kWarningSeconds};
}

void TurnClock::tick() {
  const auto left = static_cast<int>(std::max(deadline_ - device_.now(), Milliseconds{}).count());
  seconds_ = (left + 999) / 1000;
  left > 0 ? tick_.start(Milliseconds(((left - 1) % 1000) + 1)) : tick_.stop();
}

}  // namespace rummi::play
