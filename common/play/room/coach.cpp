#include "play/room/coach.hpp"

#include <utility>

#include "game/set.hpp"
#include "play/words/wording.hpp"
#include "solver/solve.hpp"

namespace rummi::play {
namespace {

constexpr const char* kHasPlayedKey = "has_played";

Guide guide_to_open(const game::Position& position) {
  game::Sets sets = solver::solve({position.rules, false, {}, position.rack}, solver::Goal::tiles).after;
  for (game::Tiles& set : sets) set = game::shown_order(set, position.rules.run_end);
  return {.moves = moves_to_lay(sets), .own_sets_only = true};
}

}  // namespace

bool is_newcomer(const Device& device) { return device.recall(kHasPlayedKey).empty(); }

void Coach::follow(const std::optional<game::Position>& position) {
  const bool wanted = position && !position->opened && is_newcomer(device_);
  const game::Tiles rack = wanted ? position->rack : game::Tiles();
  if (std::exchange(rack_, rack) == rack) return;
  table_.set_guide(wanted ? std::optional(guide_to_open(*position)) : std::nullopt);
}

void Coach::retire() {
  if (is_newcomer(device_)) device_.remember(kHasPlayedKey, "true");
}

Text Coach::sentence(bool can_draw) const {
  const DraftStatus& draft = table_.status();
  if (draft.next_button == NextButton::draw)
    return say(can_draw ? "coach.draw" : "coach.pass").with("count", draft.opening_target);
  const std::optional<NextMove>& move = table_.guided_move();
  if (!move) return {};
  const char* id = move->onto ? "coach.add" : "coach.another_set";
  return say(draft.touched ? id : "coach.first").with("tile", tile_name(move->piece.tile));
}

}  // namespace rummi::play
