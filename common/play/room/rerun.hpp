#pragma once

#include <functional>

#include "play/state/room_view.hpp"
#include "play/table/tabletop.hpp"

namespace rummi::play {

/// Plays the turns since the player's last one again, on the room's own tabletop.
class Rerun {
 public:
  /// It keeps the references. `on_ended` is to put the present table back.
  Rerun(Device& device, const RoomView& room, Tabletop& table, std::function<void()> on_ended)
      : room_(room), table_(table), on_ended_(std::move(on_ended)), timer_(device, [this] { step(); }) {}

  void start();
  void stop() { timer_.stop(); }
  bool running() const { return timer_.running(); }
  /// Of the turn on show.
  const Text& story() const { return story_; }

 private:
  void step();

  const RoomView& room_;
  Tabletop& table_;
  std::function<void()> on_ended_;
  Timer timer_;
  std::size_t shown_ = 0;
  Text story_;
};

}  // namespace rummi::play
