#pragma once

#include "play/words/avatar.hpp"

namespace rummi::play {

/// Someone's name, picture and colour.
struct Face {
  Text name;
  std::string picture;
  int colour = 0;
  RUMMI_FIELDS(name, picture, colour)
};

inline Face face_at(const Players& players, game::Seat seat) {
  return {player_name(players, seat), picture_of(players, seat), colour_of(players, seat)};
}

/// Away from any table.
inline Face face_of(const Player& player) { return face_at({player}, {}); }

}  // namespace rummi::play
