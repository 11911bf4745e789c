#pragma once

#include "game/fields.hpp"

namespace rummi::play {

template <HasFields Struct>
bool operator==(const Struct& one, const Struct& other) {
  return one.fields() == other.fields();
}

}  // namespace rummi::play
