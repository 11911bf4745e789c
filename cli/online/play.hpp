#pragma once

#include <filesystem>
#include <nlohmann/json.hpp>
#include <optional>

#include "game/rules.hpp"
#include "play/links/invite.hpp"

namespace rummi::cli {

struct PlaySettings {
  play::Invite server;
  int players = 0;
  game::Rules rules;
  int think_ms = 0;
  std::optional<int> idle_seat;
  /// Of a room to join, whose host then sets the rules and starts; empty to make one.
  std::string code;
  /// By seat; the others are "Player N".
  std::vector<std::string> names;
  /// Holds the first player's secret; where there is no such file, a new secret goes into it.
  std::filesystem::path identity;
};

/// Plays one match between computer players, and gives the report. Throws std::runtime_error where it cannot be played.
nlohmann::ordered_json play(const PlaySettings& settings);

}  // namespace rummi::cli
