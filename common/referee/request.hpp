// What a referee can be asked to do.
#pragma once

#include <algorithm>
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
/// Removes the player too, and with them each member whom they hold.
struct EraseName {
  PlayerId player;
  std::vector<MemberId> members;

  bool names(PlayerId holder, MemberId member) const {
    return holder == player || std::ranges::count(members, member) > 0;
  }
};
/// Does nothing but load the room, which then does whatever is due.
struct Wake {};

using Request = std::variant<PlayerCommand, CloseRoom, RemovePlayer, EraseName, Wake>;

/// Null unless it is a player's command of that kind.
template <class Kind>
const Visitor* sender_of(const Request& request) {
  const auto* sent = std::get_if<PlayerCommand>(&request);
  return sent != nullptr && std::holds_alternative<Kind>(sent->command) ? &sent->from : nullptr;
}

}  // namespace rummi::referee
