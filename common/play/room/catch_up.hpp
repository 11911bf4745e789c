#pragma once

#include "play/state/room_view.hpp"
#include "play/table/device.hpp"

namespace rummi::play {

/// Tells a player who returns what they have missed. The device keeps how far they had seen, so it serves after a lost
/// link, a reload and a step out alike.
class CatchUp {
 public:
  explicit CatchUp(Device& device) : device_(device) {}

  /// For each change to the room, before the table takes it in. Only a snapshot can leave anything out.
  void follow(const RoomView& room, bool snapshot);
  void close() { story_ = {}; }
  /// Empty where nothing was missed, or the player has moved on.
  const Text& story() const { return story_; }

 private:
  Device& device_;
  Text story_;
};

}  // namespace rummi::play
