#pragma once

// How a client keeps its copy of a room up to date.

#include <optional>

#include "wire/room_view.hpp"

namespace rummi::wire {

/// What has just happened to the copy.
struct Update {
  enum class Kind : std::uint8_t { snapshot, turn, round_ended, round_started, presence, draft };

  Kind kind;
  /// What the room's clock had left when the server sent this; 0 where no clock applies. Nothing for a draft.
  std::optional<std::chrono::milliseconds> clock;
  /// For a turn: the turn, and how many tiles it laid.
  game::TurnView turn;
  int laid = 0;
};

/// Takes in the event whose number is next. Throws Malformed, with the room unchanged, where it does not fit.
Update follow(RoomView& room, const v1::RoomEvent& event);

/// Nothing where the draft is of a turn that is over.
std::optional<Update> follow(RoomView& room, const v1::Draft& draft);

}  // namespace rummi::wire
