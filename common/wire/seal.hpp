#pragma once

// The promise that the order of a round's tiles was fixed before it began. docs/history.md says what it proves.

#include <string>

#include "game/deal.hpp"
#include "rummi/v1/room.pb.h"

namespace rummi::wire {

struct Reveal {
  game::Tiles order;
  game::Salt salt{};

  bool operator==(const Reveal&) const = default;
};

/// The SHA-256 of the salt in hexadecimal, a space, and the order as text: what `sha256sum` can check.
std::string seal_of(const Reveal& reveal);

std::string encode(const game::Salt& salt);
game::Salt decode_salt(const std::string& bytes);
v1::Reveal encode(const Reveal& reveal);
Reveal decode(const v1::Reveal& reveal);

}  // namespace rummi::wire
