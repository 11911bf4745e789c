#pragma once

#include "play/table/tabletop.hpp"

namespace rummi::play {

/// Whether the player has yet to lay their first tile in a match.
bool is_newcomer(const Device& device);

/// Guides a newcomer's turns, until they have made their first opening. It tells no more than sorting the rack into
/// ready sets would, and so is no hint.
class Coach {
 public:
  Coach(Device& device, Tabletop& table) : device_(device), table_(table) {}

  /// With the player's position while it is their turn, and otherwise with nothing.
  void follow(const std::optional<game::Position>& position);
  /// The player has laid tiles.
  void retire();
  /// What goes with the hand; empty where it shows nothing.
  Text sentence(bool can_draw) const;

 private:
  Device& device_;
  Tabletop& table_;
  /// The one that it is guiding.
  game::Tiles rack_;
};

}  // namespace rummi::play
