#pragma once

// Whether a draft may become the table.

#include <optional>
#include <string_view>

#include "game/fields.hpp"
#include "game/rules.hpp"
#include "game/table.hpp"

namespace rummi::game {

/// All that one player's turn depends on.
struct Position {
  Rules rules;
  bool opened = true;
  Sets table;
  Tiles rack;

  RUMMI_FIELDS(rules, opened, table, rack)
};

/// Why a move is refused. The judge gives all but the two about turns, in the order of docs/rules.md.
enum class Refusal : std::uint8_t {
  tile_taken,
  not_your_tile,
  invalid_set,
  nothing_played,
  opening_touches_table,
  opening_too_low,
  joker_needs_new_set,
  not_your_turn,
  stale_turn,
  joker_set_locked,
};

std::string_view name(Refusal refusal);

/// Nothing where the draft is legal.
std::optional<Refusal> judge(const Position& position, const Sets& draft);

}  // namespace rummi::game
