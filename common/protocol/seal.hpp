#pragma once

// The promise that the order of a round's tiles was fixed before it began. docs/history.md says what it proves.

#include <string>

#include "play/state/room_view.hpp"
#include "rummi/v1/room.pb.h"

namespace rummi::protocol {

std::string seal_of(const play::Reveal& reveal);

std::string encode(const game::Salt& salt);
game::Salt decode_salt(const std::string& bytes);
v1::Reveal encode(const play::Reveal& reveal);
play::Reveal decode(const v1::Reveal& reveal);

}  // namespace rummi::protocol
