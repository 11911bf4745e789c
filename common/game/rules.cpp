#include "game/rules.hpp"

#include "game/words.hpp"

namespace rummi::game {

Rules rules_of(Preset preset) {
  if (preset == Preset::family) return {};
  return {.preset = Preset::boxed,
          .turn_seconds = 60,
          .penalty_tiles = 3,
          .first_player = FirstPlayer::highest_tile,
          .redraw_duplicates = false,
          .opening_joker = OpeningJoker::face,
          .joker_reuse = JokerReuse::new_set,
          .scoring = Scoring::zero_sum};
}

std::string_view name(Preset preset) { return preset == Preset::family ? "family" : "boxed"; }

std::optional<Preset> preset_named(std::string_view text) {
  for (const Preset preset : kPresets) {
    if (name(preset) == plain_word(text)) return preset;
  }
  return std::nullopt;
}

}  // namespace rummi::game
