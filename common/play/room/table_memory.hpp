#pragma once

// What a device keeps of the round on its screen, so that to reopen the app or reload the page loses nothing.

#include "play/state/room_view.hpp"
#include "play/table/plan.hpp"
#include "play/table/tabletop.hpp"

namespace rummi::play {

struct TableMemory {
  std::string rack;
  /// With the player's own draft, if it was saved in `turn_drafted`.
  Layout felt;
  std::optional<game::TurnNumber> turn_drafted;
  Plan plan;
  std::string marks;
};

void remember_table(Device& device, const RoomView& room, const TableMemory& memory);
/// Empty where what is kept is of another round.
TableMemory recall_table(const Device& device, const RoomView& room);
void forget_table(Device& device, const std::string& room_code);

/// Whether the room had a match under way when this device last had a seat in it.
bool saw_match_under_way(const Device& device, const std::string& room_code);

}  // namespace rummi::play
