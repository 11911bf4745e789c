#pragma once

#include "play/state/room_view.hpp"
#include "play/table/device.hpp"

namespace rummi::play {

/// Tells a player who returns what they have missed. The device keeps how far they had seen, so it serves after a lost
/// link, a reload and a step out alike. Over days it goes by the player's last turn, on whichever device that was.
class CatchUp {
 public:
  explicit CatchUp(Device& device) : device_(device) {}

  /// For each change to the room, before the table takes it in. Only a snapshot can leave anything out.
  void follow(const RoomView& room, bool snapshot);
  void close() { story_ = {}; }
  /// For another room.
  void reset();
  /// Empty where nothing was missed, or the player has moved on.
  const Text& story() const { return story_; }

 private:
  void follow_over_days(const RoomView& room, bool snapshot);

  Device& device_;
  Text story_;
  /// Over days: how far it has followed the match during this visit.
  std::optional<game::TurnNumber> followed_;
};

}  // namespace rummi::play
