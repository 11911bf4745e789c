#pragma once

// What the worker calls. It is a module of its own, since most rooms allow no hints.

#include "core/messages.hpp"
#include "solver/tidy.hpp"

namespace rummi::web {

void list_hints_api(auto add) {
  add("bestPlay(position)",
      [](const game::Position& position) { return solver::best_tidy_play(position, solver::Goal::tiles); });
}

}  // namespace rummi::web
