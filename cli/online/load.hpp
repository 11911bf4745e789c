#pragma once

#include <nlohmann/json.hpp>

#include "online/load_room.hpp"

namespace rummi::cli {

struct LoadSettings {
  play::Invite server;
  game::Rules rules;
  int rooms = 0;
  double seconds = 0;
  /// Turns a second in each room.
  double rate = 0;
  int drafts = 0;
  /// Whether the players of a match that has ended go, and new ones make a new room. Otherwise they play again.
  bool churn = false;
  /// Beside the others, and not counted among their turns.
  int expert_rooms = 0;
  int idle_rooms = 0;
};

/// Seats the rooms, plays for the time given, and gives the report. Throws std::runtime_error where it cannot begin.
nlohmann::ordered_json load(const LoadSettings& settings);

}  // namespace rummi::cli
