#pragma once

#include "game/table.hpp"

namespace rummi::test {

/// All 160 tiles, in as many sets as they can make, which is what takes most room.
game::Table full_table();

}  // namespace rummi::test
