#include "play/table/verdict.hpp"

#include "game/opening.hpp"
#include "play/words/wording.hpp"

namespace rummi::play {

Text verdict_on(const game::Position& position, const game::Sets& draft) {
  const game::Rules& rules = position.rules;
  const auto refusal = game::judge(position, draft);
  if (!refusal) return say("board.legal");
  // Better to hear at once that the table is out of bounds than after mending its sets.
  if (!position.opened && !rules.play_on_after_opening && game::touches_table(position.table, draft))
    return refusal_words(game::Refusal::opening_touches_table, rules);
  for (const game::Tiles& set : draft) {
    if (const auto flaw = game::flaw(set, rules.run_end)) return flaw_sentence(*flaw);
  }
  if (refusal == game::Refusal::opening_too_low) {
    const bool lays_joker = (game::tiles_of(draft) - game::tiles_of(position.table))[game::Tile::joker()] > 0;
    if (lays_joker && rules.opening_joker == game::OpeningJoker::zero)
      return say("board.joker_adds_nothing").with("points", rules.opening_points);
    if (rules.opening_sets == game::OpeningSets::one)
      return say("board.one_set_too_low").with("points", rules.opening_points);
  }
  return refusal_words(*refusal, rules);
}

}  // namespace rummi::play
