// What a referee can be asked to do.
#pragma once

#include <variant>

#include "play/state/requests.hpp"
#include "referee/visitor.hpp"

namespace rummi::referee {

struct PlayerCommand {
  Visitor from;
  play::Request command;
  CommandKey key{};
};

// These come from the server itself.
struct CloseRoom {};
struct RemovePlayer {
  PlayerId player;
};
/// Removes the player too.
struct EraseName {
  PlayerId player;
};

using Request = std::variant<PlayerCommand, CloseRoom, RemovePlayer, EraseName>;

/// Null unless it is a player's command of that kind.
template <class Kind>
const Visitor* sender_of(const Request& request) {
  const auto* sent = std::get_if<PlayerCommand>(&request);
  return sent != nullptr && std::holds_alternative<Kind>(sent->command) ? &sent->from : nullptr;
}

}  // namespace rummi::referee
