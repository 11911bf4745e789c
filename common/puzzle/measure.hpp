#pragma once

// How hard it is to lay a whole rack, under the family rules.

#include <optional>

#include "game/judge.hpp"

namespace rummi::puzzle {

/// A way to go out that changes just so many of the table's sets, where none changes fewer. It gives up where many of
/// those sets could be replaced by others, which would take long to rule out.
std::optional<game::Sets> solution_changing(int sets, const game::Position& position);

/// Whether the rack can be laid with no tile of the table moved. It must be a small rack.
bool needs_only_adding(const game::Position& position);

}  // namespace rummi::puzzle
