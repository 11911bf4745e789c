#include "rooms/computer_turn.hpp"

#include <utility>

namespace rummi::rooms {

ComputerTurn::ComputerTurn(const Services& services, std::function<void(const game::TableChange&)> show_draft,
                           std::function<void()> on_finished)
    : services_(services),
      show_draft_(std::move(show_draft)),
      on_finished_(std::move(on_finished)),
      timer_(services.clock, [this] { step(); }) {}

void ComputerTurn::begin(const referee::Referee& referee) {
  if (std::exchange(begun_, true)) return;
  const Instant began = services_.clock.now();
  const referee::ComputerTask task = referee.computer_task(began);
  services_.bots.think([task] { return task.think(); }, thought_.guard([this, task, began](bots::Plan plan) {
    plan_ = std::move(plan);
    pace_ = task.pace(plan_, services_.computer_pace, std::chrono::ceil<Duration>(services_.clock.now() - began));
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
