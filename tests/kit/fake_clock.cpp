#include "kit/fake_clock.hpp"

namespace rummi::test {

Duration FakeClock::calendar_time() const {
  constexpr std::chrono::seconds kSomeDayIn2027{1'800'000'000};
  return kSomeDayIn2027 + std::chrono::floor<Duration>(now_.time_since_epoch()) + jumped_;
}

void FakeClock::at(Instant instant, std::function<void()> action) {
  const auto slot = timers_.emplace(timers_.end());
  auto run_once = [this, slot, action = std::move(action)] {
    timers_.erase(slot);
    action();
  };
  slot->emplace(*this, std::move(run_once)).start_at(instant);
}

void FakeClock::advance(Duration time) {
  const Instant until = now_ + time;
  while (next_deadline() && next_deadline() <= until) step();
  now_ = until;
}

bool FakeClock::step() {
  const auto next = next_deadline();
  if (!next) return false;
  now_ = std::max(now_, *next);
  fire_due_timers();
  return true;
}

}  // namespace rummi::test
