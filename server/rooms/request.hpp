#pragma once

// What a room can be asked to do.

#include <functional>
#include <variant>

#include "rummi/v1/protocol.pb.h"
#include "runtime/clock.hpp"
#include "runtime/visitor.hpp"

namespace rummi::rooms {

struct PlayerCommand {
  Visitor from;
  v1::Command command;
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

struct Request {
  using Content = std::variant<PlayerCommand, CloseRoom, RemovePlayer, EraseName>;
  /// It gets ERROR_NONE where the request was carried out. It may not call the room or destroy it.
  using Answer = std::function<void(const v1::Error&)>;

  Content content;
  Answer answer;
  Instant arrived;

  /// Null for a request of the server's own.
  const PlayerCommand* of_player() const { return std::get_if<PlayerCommand>(&content); }
  /// Null unless it is a player's command of that kind.
  const PlayerCommand* of_player(v1::Command::KindCase kind) const {
    return of_player() != nullptr && of_player()->command.kind_case() == kind ? of_player() : nullptr;
  }
};

}  // namespace rummi::rooms
