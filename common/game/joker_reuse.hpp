#pragma once

#include "game/table.hpp"

namespace rummi::game {

/// The rule of `joker_reuse = new_set`: whether each joker of the table can be matched with a different joker of the
/// draft, in a set where it may sit. docs/rules.md defines the terms.
bool jokers_may_sit(const Sets& table, const Sets& draft);

}  // namespace rummi::game
