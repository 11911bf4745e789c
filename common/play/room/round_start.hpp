#pragma once

#include "play/state/room_view.hpp"
#include "play/table/device.hpp"

namespace rummi::play {

/// The tiles that one player turned up in the draw for who starts.
struct TurnedUpRow {
  int seat = 0;
  Text name;
  game::Tiles faces;
  Text words;
  bool starts = false;
  RUMMI_FIELDS(seat, name, faces, words, starts)
};

std::vector<TurnedUpRow> turned_up_rows(const RoomView& room);

/// Says who starts a round and why, on the empty felt, for as long as that is in nobody's way.
class RoundStart {
 public:
  explicit RoundStart(Device& device) : lingering_(device, [] {}) {}

  void begin(const RoomView& room);
  /// The round's first turn is over.
  void pass() { first_turn_ = false; }
  /// Tiles need the felt.
  void make_way() { lingering_.stop(); }
  /// Empty once play is under way.
  Text story(const RoomView& room, bool table_touched) const;

 private:
  /// A computer that starts is done long before anyone has seen why it did.
  Timer lingering_;
  bool first_turn_ = false;
};

}  // namespace rummi::play
