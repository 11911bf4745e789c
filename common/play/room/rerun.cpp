#include "play/room/rerun.hpp"

#include "play/room/turn_log.hpp"

namespace rummi::play {
namespace {

constexpr Milliseconds kTimeToRead{1100};

}  // namespace

void Rerun::start() {
  shown_ = turns_seen(room_);
  story_ = say("away.before");
  table_.set_editable(false);
  table_.show_draft(table_after(room_, shown_), false);
  timer_.start(kTimeToRead);
}

void Rerun::step() {
  if (shown_ >= room_.log.size()) return on_ended_();
  const LoggedTurn& turn = room_.log[shown_++];
  story_ = story_of(turn, room_);
  table_.show_draft(table_after(room_, shown_), false);
  table_.point_out(turn.arrivals);
  timer_.start(turn.laid.empty() ? kTimeToRead : 2 * kTimeToRead);
}

}  // namespace rummi::play
