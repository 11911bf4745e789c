#pragma once

#include "game/judge.hpp"
#include "play/words/text.hpp"

namespace rummi::play {

/// That a draft is legal, or the most useful thing to say about why it is not.
Text verdict_on(const game::Position& position, const game::Sets& draft);

}  // namespace rummi::play
