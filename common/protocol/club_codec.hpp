#pragma once

// A club's page and league from their messages. As in game_codec.hpp, both may throw Malformed.

#include "play/state/club_view.hpp"
#include "rummi/v1/club.pb.h"

namespace rummi::protocol {

play::ClubView decode(const v1::ClubPage& page);
play::League decode(const v1::League& league);

}  // namespace rummi::protocol
