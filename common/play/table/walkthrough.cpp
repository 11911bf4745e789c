#include "play/table/walkthrough.hpp"

#include <algorithm>

#include "play/words/wording.hpp"

namespace rummi::play {
namespace {

constexpr std::array<std::string_view, solver::kTechniques> kTechniqueWords{
    "new_set", "add", "borrow", "split", "swap", "free_joker", "rearrange"};

Text some_tiles(const game::Tiles& tiles) {
  constexpr std::size_t kMostNamed = 3;
  return tiles.size() > kMostNamed ? tile_count(static_cast<int>(tiles.size())) : tile_names(tiles);
}

}  // namespace

Text technique_name(solver::Technique technique) {
  return say("technique.name.", kTechniqueWords[static_cast<std::size_t>(technique)]);
}

Text technique_sentence(solver::Technique technique) {
  return say("technique.sentence.", kTechniqueWords[static_cast<std::size_t>(technique)]);
}

void Walkthrough::show(int step, Tabletop& table) const {
  if (step == 0) {
    table.show_draft(table_, true);
    return table.point_out(play_.laid);
  }
  const game::Table& before = step == 1 ? table_ : play_.steps[step - 2].table;
  const game::Table& after = play_.steps[step - 1].table;
  table.show_draft(after, true);
  table.point_out(logged(before, {.change = change_between(before, after)}).arrivals);
}

Text Walkthrough::sentence(int step) const {
  if (step == 0) return say("hint.marked").with("count", static_cast<int>(play_.laid.size()));
  const solver::PlayStep& shown = play_.steps[step - 1];
  const char* what = shown.from_rack.empty() ? "step.move" : "step.move_and_lay";
  return joined(" ", {steps() > 1 ? say("step.number").with("step", step).with("steps", steps()) : Text{},
                      say(shown.moved.empty() ? "step.lay" : what)
                          .with("technique", technique_name(shown.technique))
                          .with("moved", some_tiles(shown.moved))
                          .with("laid", some_tiles(shown.from_rack))});
}

}  // namespace rummi::play
