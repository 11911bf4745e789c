#pragma once

// The choice of how well a computer plays. The choices count from 0: the levels from the weakest, and then Match me.

#include "play/table/device.hpp"

namespace rummi::play {

struct LevelRow {
  int level = 0;
  /// For a small button.
  Text label;
  Text name;
  Text sentence;
  RUMMI_FIELDS(level, label, name, sentence)
};

std::vector<LevelRow> level_rows();
int level_choice_of(const Player& computer);

/// It is kept for the next computer that is added. Nothing for a number that is no choice.
std::optional<request::AddComputer> choose_level(Device& device, int choice);
request::AddComputer last_level(const Device& device);
/// Keeps where Match me stands against this player, for their later matches.
void note_matched_level(Device& device, const RoomView& room);

}  // namespace rummi::play
