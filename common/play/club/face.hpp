#pragma once

#include "play/words/avatar.hpp"

namespace rummi::play {

/// Someone away from any table. With no colour of their own they get one by their number, so that it never changes.
struct Face {
  Text name;
  std::string picture;
  int colour = 0;
  RUMMI_FIELDS(name, picture, colour)
};

inline Face face_of(const Player& player, int member) {
  return {player_name({player}, {}), picture_of({player}, {}),
          player.look.colour > 0 ? player.look.colour - 1 : member % kSeatColours};
}

}  // namespace rummi::play
