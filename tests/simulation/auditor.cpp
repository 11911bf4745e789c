#include "auditor.hpp"

#include <cstdlib>
#include <numeric>

#include "protocol/journal.hpp"
#include "solver/solve.hpp"

namespace rummi::test {

void promise(bool kept, const char* what) {
  if (!kept) throw BrokenPromise(what);
}

std::vector<std::uint64_t> seeds(std::uint64_t usual) {
  const auto setting = [](const char* variable, std::uint64_t fallback) {
    const char* value = std::getenv(variable);
    return value != nullptr ? std::stoull(value) : fallback;
  };
  std::vector<std::uint64_t> all(setting("RUMMI_SEEDS", usual));
  std::iota(all.begin(), all.end(), setting("RUMMI_FIRST_SEED", 1));
  return all;
}

void Auditor::stored(const referee::Write& write) {
  if (write.sheet) blank_ = {write.sheet->rules, static_cast<int>(write.sheet->members.size())};
  if (!steps_.empty()) steps_.back().after.rules = blank_.rules;
  was_over_days_ = was_over_days_ || blank_.rules.over_days();
  if (!write.line) return;
  const auto position = static_cast<std::size_t>(write.line->position);
  promise(position <= steps_.size(), "the journal has no gap");
  game::Match match = position == 0 ? blank_ : steps_[position - 1].after;
  game::Event event = write.line->entry.event;
  const auto* turn = std::get_if<game::Turn>(&event);
  if (turn != nullptr && turn->automatic)
    promise(solver::solve(position_of(match.rules, view_of(match, turn->seat).round, turn->seat), solver::Goal::tiles)
                .laid.empty(),
            "nobody with a play draws automatically");
  protocol::replay(match, event);
  if (position < steps_.size()) {
    promise(event == steps_[position].event, "a stored turn is never replaced");
    return;
  }
  const game::Round& round = match.round;
  promise(game::tiles_of(sets_of(round.table)) + game::tiles_of(round.racks) + game::TileCounts(round.pool) ==
              game::TileCounts(game::all_tiles(match.seats)),
          "tiles are conserved");
  if (turn != nullptr && turn->ending == game::Ending::time_out)
    blank_.rules.over_days() ? check_time_out_over_days(*turn, write.time) : check_time_out(*turn);
  steps_.push_back({std::move(event), std::move(match), clock_.now(), write.time});
  was_over_days_ = blank_.rules.over_days();
}

void Auditor::note_jump(Duration by) {
  seconds_jumped_back_ += std::max<std::int64_t>(std::chrono::ceil<std::chrono::seconds>(-by).count(), 0);
}

void Auditor::check_time_out_over_days(const game::Turn& turn, std::int64_t time) const {
  promise(turn.drawn <= 1 && turn.change.sets.empty(), "over days, to run out of time costs one tile");
  promise(time - steps_.back().time + seconds_jumped_back_ >= referee::kDaySeconds, "over days, nobody is hurried");
}

std::size_t Auditor::check_view(const play::RoomView& room) const {
  if (room.phase() == play::Phase::lobby) return 0;
  const game::RoundView& round = room.match.round;
  const std::size_t events = count(room.match.turn) + round.number;
  promise(events <= steps_.size(), "nobody hears of a turn before it is stored");
  const game::Match& truth = steps_[events - 1].after;
  promise(round.rack == (room.seat ? truth.round.racks[index(*room.seat)] : game::Tiles()), "no secret leaks");
  promise(round == view_of(truth, room.seat).round, "a client sees what the server has");
  return events;
}

/// A second clock, left over from an earlier turn or pause, would end a turn before its time.
void Auditor::check_time_out(const game::Turn& turn) const {
  int earlier_time_outs = 0;
  for (const Step& step : steps_) {
    const auto* earlier = std::get_if<game::Turn>(&step.event);
    if (earlier == nullptr || earlier->seat != turn.seat || earlier->automatic) continue;
    earlier_time_outs = earlier->ending == game::Ending::time_out ? earlier_time_outs + 1 : 0;
  }
  const bool empty_chair = earlier_time_outs >= 2 && turn.drawn <= 1;
  const std::chrono::seconds length(blank_.rules.turn_seconds > 0 ? blank_.rules.turn_seconds : 120);
  // A turn that has returned to live play keeps what little time it had left.
  promise(empty_chair || was_over_days_ || clock_.now() - steps_.back().stored_at >= length,
          "one clock runs at a time");
}

}  // namespace rummi::test
