#include "game/rules.hpp"

#include "game/words.hpp"

namespace rummi::game {

Rules rules_of(Preset preset) {
  if (preset == Preset::family) return {};
  const bool modern = preset == Preset::modern;
  return {.preset = preset,
          .turn_seconds = 60,
          .penalty_tiles = 3,
          .first_player = FirstPlayer::highest_tile,
          .redraw_duplicates = false,
          .opening_joker = OpeningJoker::face,
          .joker_reuse = JokerReuse::new_set,
          .scoring = Scoring::zero_sum,
          .blocked_scoring = modern ? BlockedScoring::difference : BlockedScoring::full,
          .match_winner = modern ? MatchWinner::rounds : MatchWinner::points,
          .untouched_timeout = modern ? UntouchedTimeout::draw : UntouchedTimeout::penalty};
}

Rules at_pace(Rules rules, bool over_days) {
  if (rules.over_days() == over_days) return rules;
  rules.turn_days = over_days ? 1 : 0;
  rules.rounds = over_days ? 1 : rules_of(rules.preset).rounds;
  rules.forced_draws = over_days ? ForcedDraws::automatic : ForcedDraws::wait;
  return rules;
}

bool follows_preset(Rules rules) {
  const Rules preset = rules_of(rules.preset);
  rules.rounds = preset.rounds;
  rules.turn_seconds = preset.turn_seconds;
  rules.turn_days = preset.turn_days;
  rules.forced_draws = preset.forced_draws;
  return rules == preset;
}

std::string_view name(Preset preset) {
  constexpr std::array<std::string_view, kPresets.size()> kPresetNames{"family", "boxed", "modern"};
  return kPresetNames[static_cast<std::size_t>(preset)];
}

std::optional<Preset> preset_named(std::string_view text) {
  for (const Preset preset : kPresets) {
    if (name(preset) == plain_word(text)) return preset;
  }
  return std::nullopt;
}

}  // namespace rummi::game
