#pragma once

// Whole turns, played through a window as the computer would play them.

#include "screen/user.hpp"

namespace rummi::test {

/// Makes the draft, and gives whether there is one. The turn is still to be ended.
bool draft_by_mouse(User& user);
void play_turn_by_mouse(User& user);
void play_turn_by_keyboard(User& user);

}  // namespace rummi::test
