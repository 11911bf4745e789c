#include "game/judge.hpp"

#include <algorithm>
#include <array>

#include "game/joker_lock.hpp"
#include "game/joker_reuse.hpp"
#include "game/opening.hpp"
#include "game/set.hpp"

namespace rummi::game {

std::string_view name(Refusal refusal) {
  constexpr std::array<std::string_view, 10> kNames{
      "tile_taken",      "not_your_tile",       "invalid_set",   "nothing_played", "opening_touches_table",
      "opening_too_low", "joker_needs_new_set", "not_your_turn", "stale_turn",     "joker_set_locked"};
  return kNames[static_cast<std::size_t>(refusal)];
}

std::optional<Refusal> judge(const Position& position, const Sets& draft) {
  const TileCounts before = tiles_of(position.table);
  const TileCounts after = tiles_of(draft);
  if (!after.holds(before)) return Refusal::tile_taken;
  const TileCounts laid = after - before;
  if (!TileCounts(position.rack).holds(laid)) return Refusal::not_your_tile;
  const Rules& rules = position.rules;
  if (!std::ranges::all_of(draft, [&](const Tiles& set) { return is_set(set, rules.run_end); }))
    return Refusal::invalid_set;
  if (laid.empty()) return Refusal::nothing_played;
  if (!position.opened) {
    if (!rules.play_on_after_opening && touches_table(position.table, draft)) return Refusal::opening_touches_table;
    if (opening_total(position, draft) < rules.opening_points) return Refusal::opening_too_low;
  }
  if (rules.joker_sets == JokerSets::locked && !locks_are_kept(position.table, draft, rules.run_end))
    return Refusal::joker_set_locked;
  if (rules.joker_reuse == JokerReuse::new_set && !jokers_may_sit(position.table, draft)) {
    return Refusal::joker_needs_new_set;
  }
  return std::nullopt;
}

}  // namespace rummi::game
