#include "play/score/ruling.hpp"

#include "game/options.hpp"
#include "game/set.hpp"
#include "play/table/verdict.hpp"
#include "play/words/wording.hpp"

namespace rummi::play {
namespace {

Text rule_behind(game::Refusal refusal, const game::Rules& rules) {
  const auto option = [&](const char* name) { return option_sentence(*game::option_named(name), rules); };
  switch (refusal) {
    case game::Refusal::opening_too_low: return sentences(option("opening_points"), option("opening_joker"));
    case game::Refusal::opening_touches_table: return option("play_on_after_opening");
    case game::Refusal::joker_needs_new_set: return option("joker_reuse");
    case game::Refusal::joker_set_locked: return option("joker_sets");
    case game::Refusal::invalid_set: return {};
    default: return say("rules.turn_text");
  }
}

}  // namespace

Ruling ruling_on_set(const game::Rules& rules, const game::Tiles& set) {
  if (set.empty()) return {};
  const auto flaw = game::flaw(set, rules.run_end);
  if (!flaw) return {true, say("real.set_allowed")};
  const Text runs =
      sentences(say("rules.runs_text"), rules.run_end == game::RunEnd::one ? say("rules.one_after_13_text") : Text{});
  return {false, flaw_sentence(*flaw), sentences(runs, say("rules.groups_text"))};
}

Ruling ruling_on_turn(const game::Rules& rules, bool opened, game::Sets before, game::Sets after) {
  for (game::Sets* sets : {&before, &after}) std::erase(*sets, game::Tiles());
  for (const game::Tiles& set : before) {
    if (const Ruling lying = ruling_on_set(rules, set); !lying.allowed)
      return {false, sentences(say("real.bad_before"), lying.verdict), lying.rule};
  }
  if (after.empty()) return {};
  const game::Position position{rules, opened, before, (game::tiles_of(after) - game::tiles_of(before)).tiles()};
  const auto refusal = game::judge(position, after);
  if (!refusal) return {true, say("real.turn_allowed").with("tiles", tile_names(position.rack))};
  Ruling ruling{false, verdict_on(position, after), rule_behind(*refusal, rules)};
  for (const game::Tiles& set : after) {
    if (refusal == game::Refusal::invalid_set && ruling.rule.empty()) ruling.rule = ruling_on_set(rules, set).rule;
  }
  return ruling;
}

Text trouble_with_racks(const game::RoundResult& round) {
  const auto fault = game::fault_in(round);
  if (!fault) return {};
  if (fault == game::RacksFault::bad_total) return say("real.bad_total").with("count", game::kHighestWorth);
  return say(fault == game::RacksFault::several_out ? "real.several_out" : "real.too_many_copies");
}

}  // namespace rummi::play
