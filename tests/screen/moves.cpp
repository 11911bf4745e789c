#include "screen/moves.hpp"

#include "bots/computer.hpp"

namespace rummi::test {
namespace {

/// For each set that the play changes, the pieces that are to make it.
std::vector<board::Pieces> planned_sets(User& user) {
  const board::Board& board = user.board().table().board();
  const game::TableChange change = bots::plan_turn(user.room().rules, user.room().match.round).move.draft;
  board::Pieces loose;
  for (const game::TableSet& set : change.sets) {
    if (const board::FeltSet* old = board.felt().find(set.id)) loose = joined(loose, old->pieces);
  }
  loose = joined(loose, board.rack().pieces());
  std::vector<board::Pieces> sets;
  for (const game::TableSet& set : change.sets) {
    if (!set.tiles.empty()) sets.push_back(take_as(loose, set.tiles));
  }
  return sets;
}

void steer_to(User& user, board::PieceId piece) {
  const board::Place goal = user.board().table().board().place_of(piece).value();
  for (auto at = user.board().table().gesture().cursor(); at != goal; at = user.board().table().gesture().cursor()) {
    const bool same_row = at && at->area == goal.area && at->cell.row == goal.cell.row;
    const bool forwards = at < goal;
    user.key(same_row ? (forwards ? Qt::Key_Right : Qt::Key_Left) : (forwards ? Qt::Key_Down : Qt::Key_Up));
    if (user.board().table().gesture().cursor() == at) throw std::runtime_error("the cursor does not move");
  }
}

void wait_for_end(User& user, game::TurnNumber turn) {
  wait_for("the turn to end", [&] { return user.room().match.turn != turn; });
}

}  // namespace

bool draft_by_mouse(User& user) {
  const std::vector<board::Pieces> sets = planned_sets(user);
  for (const board::Pieces& set : sets) {
    for (const board::Piece& piece : set) user.click(user.centre(piece.id), Qt::ControlModifier);
    // A crowded felt may have no gap that is wide enough.
    const int size = static_cast<int>(set.size());
    user.free_cell(size) ? user.drag(user.centre(set[0].id), user.free_felt(size)) : user.key(Qt::Key_N);
  }
  return !sets.empty();
}

void play_turn_by_mouse(User& user) {
  const game::TurnNumber turn = user.room().match.turn;
  const bool lays = draft_by_mouse(user);
  if (lays && !user.board().legal()) throw std::runtime_error("the mouse made the illegal table " + user.table());
  user.click(lays ? "done" : "draw");
  wait_for_end(user, turn);
}

void play_turn_by_keyboard(User& user) {
  const game::TurnNumber turn = user.room().match.turn;
  const std::vector<board::Pieces> sets = planned_sets(user);
  for (const board::Pieces& set : sets) {
    for (const board::Piece& piece : set) {
      steer_to(user, piece.id);
      user.key(Qt::Key_Space);
    }
    user.key(Qt::Key_N);
  }
  user.key(sets.empty() ? Qt::Key_D : Qt::Key_Return, Qt::ControlModifier);
  wait_for_end(user, turn);
}

}  // namespace rummi::test
