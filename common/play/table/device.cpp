#include "play/table/device.hpp"

namespace rummi::play {

void Timer::start(Milliseconds delay) {
  token_ = std::make_shared<char>();
  device_.after(delay, [this, wanted = std::weak_ptr(token_)] {
    if (wanted.expired()) return;
    stop();
    action_();
  });
}

}  // namespace rummi::play
