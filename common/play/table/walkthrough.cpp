#include "play/table/walkthrough.hpp"

#include "play/words/wording.hpp"

namespace rummi::play {

void Walkthrough::show(int move, Tabletop& table) const {
  if (move == 0) {
    table.show_draft(table_, true);
    return table.point_out(laid_, std::nullopt);
  }
  const solver::Step& step = steps_[move - 1];
  table.show_draft(step.table, true);
  table.point_out(step.tiles, step.to);
}

Text Walkthrough::sentence(int move) const {
  constexpr std::size_t kMostNamed = 3;
  if (move == 0) return say("hint.marked").with("count", static_cast<int>(laid_.size()));
  const solver::Step& step = steps_[move - 1];
  const char* what = step.starts_set ? "hint.rack_to_new" : "hint.rack_to_set";
  if (step.from) what = step.starts_set ? "hint.set_to_new" : "hint.set_to_set";
  const bool many = step.tiles.size() > kMostNamed;
  return sentences(
      say("hint.move_of").with("move", move).with("moves", moves()),
      say(what).with("tiles", many ? tile_count(static_cast<int>(step.tiles.size())) : tile_names(step.tiles)));
}

}  // namespace rummi::play
