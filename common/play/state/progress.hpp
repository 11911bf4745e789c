// How far a match has come, for those who are not in its room. proto/rummi/v1/room.proto explains the fields.

#pragma once

#include <optional>

#include "play/state/room_view.hpp"

namespace rummi::play {

struct TurnOutline {
  game::Seat seat{};
  game::Ending ending = game::Ending::draw;
  int laid = 0;
  int drawn = 0;
  bool automatic = false;
  RUMMI_MESSAGE(TurnOutline, seat, ending, laid, drawn, automatic)
};

struct Progress {
  int round = 0;
  game::TurnNumber turn{};
  std::optional<game::Seat> mover;
  std::optional<TurnOutline> last_turn;
  SeatSet idle;
  bool finished = false;
  RUMMI_MESSAGE(Progress, round, turn, mover, last_turn, idle, finished)
};

}  // namespace rummi::play
