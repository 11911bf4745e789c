#pragma once

// How a client keeps its view of a room up to date.

#include <chrono>

#include "play/state/room_view.hpp"

namespace rummi::play {

/// One numbered change. At most one of the four optional parts is there, and none for a kind from a later version.
struct RoomEvent {
  std::uint32_t number = 0;
  std::chrono::milliseconds clock{};
  std::optional<game::TurnView> turn;
  std::optional<game::RoundResult> round_ended;
  std::optional<game::RoundView> round_started;
  std::optional<Presence> presence;
  /// With `round_started`.
  std::string seal;
  /// With `round_ended`.
  Reveal reveal;
};

/// What has just happened to the view.
struct Update {
  enum class Kind : std::uint8_t { snapshot, turn, round_ended, round_started, presence, draft };

  Kind kind;
  /// What the room's clock had left when the server sent this; 0 where no clock applies. Nothing for a draft.
  std::optional<std::chrono::milliseconds> clock;
  /// For a turn: the turn, and how many tiles it laid.
  game::TurnView turn;
  int laid = 0;
};

/// Takes in the event whose number is next. Nothing, with the room unchanged, where it does not fit.
std::optional<Update> follow(RoomView& room, RoomEvent event);

/// Takes in the mover's draft. Nothing where it is of a turn that is over.
std::optional<Update> follow(RoomView& room, game::TurnNumber turn, game::TableChange draft);

}  // namespace rummi::play
