#include "rooms/computer_turn.hpp"

#include <algorithm>
#include <utility>

namespace rummi::rooms {

ComputerTurn::ComputerTurn(const Services& services, std::function<void(const game::TableChange&)> show_draft,
                           std::function<void()> on_finished)
    : services_(services),
      show_draft_(std::move(show_draft)),
      on_finished_(std::move(on_finished)),
      timer_(services.clock, [this] { step(); }) {}

void ComputerTurn::begin(const game::Match& match, Duration time_left) {
  if (std::exchange(begun_, true)) return;
  auto thought = [rules = match.rules, seen = game::view_of(match, match.round.mover).round] {
    return bots::plan_turn(rules, seen);
  };
  services_.thinker.think(std::move(thought), thought_.guard([this, time_left](bots::Plan plan) {
    plan_ = std::move(plan);
    pace_ = services_.computer_pace;
    // However long the play, it takes at most half of the clock.
    if (time_left > Duration{}) pace_ = std::min(pace_, time_left / (2 * (std::ssize(plan_.drafts) + 1)));
    timer_.start(pace_);
  }));
}

void ComputerTurn::cancel() {
  if (!std::exchange(begun_, false)) return;
  thought_.renew();
  timer_.stop();
  shown_ = 0;
  move_.reset();
}

void ComputerTurn::step() {
  if (shown_ == plan_.drafts.size()) {
    move_ = plan_.move;
    on_finished_();
    return;
  }
  show_draft_(plan_.drafts[shown_++]);
  timer_.start(pace_);
}

}  // namespace rummi::rooms
