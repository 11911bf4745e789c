#include "play/score/table_clock.hpp"

#include <algorithm>
#include <utility>

namespace rummi::play {

TableClock::TableClock(Device& device)
    : device_(device),
      clock_(device, [this] { device_.cue({Cue::Kind::time_is_short}); }),
      alarm_(device, [this] { device_.cue({Cue::Kind::time_is_up}); }) {}

void TableClock::set(const Sheet& sheet) {
  rules_ = sheet.rules;
  names_.assign(std::max<std::size_t>(1, sheet.seats.size()), "");
  std::ranges::transform(sheet.seats, names_.begin(), &SheetSeat::name);
  mover_ = sheet.rounds.size() % names_.size();
  begun_ = false;
  held_ = std::chrono::seconds(rules_.turn_seconds);
  clock_.set(*held_, rules_.turn_seconds, false);
  alarm_.stop();
}

void TableClock::choose_next() { mover_ = (mover_ + 1) % names_.size(); }

void TableClock::tap() {
  begun_ = true;
  if (!held_) {
    choose_next();
    device_.cue({Cue::Kind::tiles_moved});
  }
  run(std::exchange(held_, std::nullopt).value_or(std::chrono::seconds(rules_.turn_seconds)));
}

void TableClock::pause() {
  if (held_) return;
  held_ = std::max(deadline_ - device_.now(), Milliseconds{});
  clock_.hold();
  alarm_.stop();
}

TableClockStatus TableClock::status() const {
  const bool time_up = rules_.turn_seconds > 0 && clock_.face().seconds == 0;
  Text prompt = say(!begun_ ? "real.tap_to_start" : held_ ? "real.tap_to_resume" : "real.tap_to_pass");
  const bool less_if_untouched = rules_.untouched_timeout == game::UntouchedTimeout::draw && rules_.penalty_tiles > 1;
  if (time_up)
    prompt = sentences(say("real.time_up").with("name", names_[mover_]).with("count", rules_.penalty_tiles),
                       less_if_untouched ? say("real.untouched") : Text{});
  return {!held_, begun_, literal(names_[mover_]), clock_.face(), prompt, time_up};
}

void TableClock::run(Milliseconds left) {
  deadline_ = device_.now() + left;
  if (left <= Milliseconds{}) return;
  clock_.set(left, rules_.turn_seconds, true);
  alarm_.start(left);
}

}  // namespace rummi::play
