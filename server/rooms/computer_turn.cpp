#include "rooms/computer_turn.hpp"

#include <algorithm>
#include <utility>

namespace rummi::rooms {
namespace {

constexpr Duration kLongestShow = std::chrono::seconds(30);

}  // namespace

ComputerTurn::ComputerTurn(const Services& services, std::function<void(const game::TableChange&)> show_draft,
                           std::function<void()> on_finished)
    : services_(services),
      show_draft_(std::move(show_draft)),
      on_finished_(std::move(on_finished)),
      timer_(services.clock, [this] { step(); }) {}

void ComputerTurn::begin(const game::Match& match, std::optional<game::Level> level, Duration time_left) {
  if (std::exchange(begun_, true)) return;
  auto thought = [level, rules = match.rules, seen = game::view_of(match, match.round.mover).round] {
    return level ? bots::plan_turn(rules, seen, *level) : bots::Plan{};
  };
  services_.bots.think(
      std::move(thought), thought_.guard([this, time_left, began = services_.clock.now()](bots::Plan plan) {
        plan_ = std::move(plan);
        // However long the play, or the wait to think about it, it takes at most half of what is left of the clock.
        const auto thought_for = std::chrono::ceil<Duration>(services_.clock.now() - began);
        const Duration allowed =
            time_left > Duration{} ? std::max(time_left - thought_for, Duration{}) / 2 : kLongestShow;
        pace_ = std::min(services_.computer_pace, std::min(allowed, kLongestShow) / (std::ssize(plan_.drafts) + 1));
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
