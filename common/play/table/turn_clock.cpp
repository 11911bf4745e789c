#include "play/table/turn_clock.hpp"
#include "play/words/wording.hpp"

#include <algorithm>

namespace rummi::play {

namespace {

/// A live turn has no more, with all its extra time.
constexpr int kMostSecondsCounted = 1200;

}  // namespace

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
  const bool counted = seconds_ <= kMostSecondsCounted;
  return {shown_, seconds_, counted ? literal(minutes_and_seconds(seconds_)) : long_time(seconds_),
          static_cast<double>(seconds_) / std::max({1, seconds_, whole_}), shown_ && seconds_ <= kWarningSeconds};
}

void TurnClock::tick() {
  const auto left = static_cast<int>(std::max(deadline_ - device_.now(), Milliseconds{}).count());
  seconds_ = (left + 999) / 1000;
  const int step = seconds_ <= kMostSecondsCounted ? 1000 : 60'000;
  left > 0 ? tick_.start(Milliseconds(((left - 1) % step) + 1)) : tick_.stop();
}

}  // namespace rummi::play
