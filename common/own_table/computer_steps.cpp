#include "own_table/computer_steps.hpp"

namespace rummi::own_table {

ComputerSteps::ComputerSteps(play::Device& device, Think think, std::function<void(const game::TableChange*)> on_step)
    : device_(device), think_(std::move(think)), timer_(device, [this, on_step = std::move(on_step)] {
        if (shown_ == plan_.drafts.size()) {
          move_ = plan_.move;
          return on_step(nullptr);
        }
        timer_.start(pace_);
        on_step(&plan_.drafts[shown_++]);
      }) {}

void ComputerSteps::begin(const referee::Referee& referee, Instant now) {
  if (turn_ != nullptr) return;
  turn_ = std::make_shared<char>();
  const referee::ComputerTask task = referee.computer_task(now);
  think_(task, [this, task, turn = std::weak_ptr(turn_), began = device_.now()](bots::Plan plan) {
    if (turn.expired()) return;
    plan_ = std::move(plan);
    const bool quick = device_.recall(kQuickComputerKey) == "true";
    if (quick) plan_.drafts.clear();
    pace_ = task.pace(plan_, quick ? Duration{} : referee::kComputerPace, device_.now() - began);
    timer_.start(pace_);
  });
}

void ComputerSteps::cancel() {
  turn_.reset();
  timer_.stop();
  shown_ = 0;
  move_.reset();
}

}  // namespace rummi::own_table
