#include "play/table/device.hpp"

namespace rummi::play {

std::string sound_of(Cue::Kind cue) {
  switch (cue) {
    case Cue::Kind::turn_began:
    case Cue::Kind::nudged: return "your_turn";
    case Cue::Kind::time_is_short: return "hurry";
    case Cue::Kind::tiles_moved: return "clack";
    case Cue::Kind::seat_drew: return "slide";
    case Cue::Kind::time_is_up:
    case Cue::Kind::announced:
    case Cue::Kind::lesson_passed: return "fanfare";
    case Cue::Kind::went_out: return "victory";
    default: return {};
  }
}

void Timer::start(Milliseconds delay) {
  token_ = std::make_shared<char>();
  device_.after(delay, [this, wanted = std::weak_ptr(token_)] {
    if (wanted.expired()) return;
    stop();
    action_();
  });
}

}  // namespace rummi::play
