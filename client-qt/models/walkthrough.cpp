#include "walkthrough.hpp"

#include "solver/tidy.hpp"
#include "wording.hpp"

namespace rummi::client {

Walkthrough::Walkthrough(const game::Position& position, const game::Table& table, const solver::Play& play)
    : table_(table) {
  const solver::Play tidy = solver::tidy(position, solver::Goal::tiles, play);
  laid_ = tidy.laid;
  steps_ = solver::steps_to(table, tidy.after);
}

void Walkthrough::show(int move, BoardModel& board) const {
  if (move == 0) {
    board.showDraft(table_, true);
    board.pointOut(laid_, std::nullopt);
    return;
  }
  const solver::Step& step = steps_.at(move - 1);
  board.showDraft(step.table, true);
  board.pointOut(step.tiles, step.to);
}

QString Walkthrough::sentence(int move) const {
  if (move == 0) return tr("The %n tile(s) marked in green can be laid.", nullptr, static_cast<int>(laid_.size()));
  const solver::Step& step = steps_.at(move - 1);
  QString tiles = Wording::tiles(step.tiles);
  if (step.tiles.size() > 3) tiles = tr("%n tile(s)", nullptr, static_cast<int>(step.tiles.size()));
  QString what = step.starts_set ? tr("From the rack to a new set: %1.") : tr("From the rack to a set: %1.");
  if (step.from) what = step.starts_set ? tr("From one set to a new one: %1.") : tr("From one set to another: %1.");
  return tr("Move %1 of %2.").arg(move).arg(moves()) + " " + what.arg(tiles);
}

}  // namespace rummi::client
