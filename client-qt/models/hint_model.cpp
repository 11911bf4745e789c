#include "hint_model.hpp"

#include "protocol/commands.hpp"
#include "wording.hpp"

namespace rummi::client {

HintModel::HintModel(const play::RoomView& room, BoardModel& board, QObject* parent)
    : QObject(parent), room_(room), board_(board) {
  connect(&board, &BoardModel::changed, this, &HintModel::changed);
  connect(&board, &BoardModel::drafted, this, [this] {
    fresh_ = warned_ = false;
    // The player's own moves have undone those that were shown, which start again from the first.
    if (move_ > 0) {
      move_ = 0;
      board_.pointOut({}, std::nullopt);
    }
    Q_EMIT changed();
  });
}

void HintModel::attach(protocol::Session* session) {
  session_ = session;
  asking_ = false;
}

void HintModel::follow() {
  const std::pair now(room_.match_id, room_.match.turn);
  if (std::exchange(turn_, now) != now) {
    play_.reset();
    move_ = -1;
    asking_ = warned_ = false;
  }
  Q_EMIT changed();
}

bool HintModel::available() const {
  return allowed() && board_.editable() && !asking_ && (!play_ || (play_->moves() > 0 && move_ < play_->moves()));
}

QString HintModel::label() const {
  if (!play_ || play_->moves() == 0 || move_ == play_->moves()) return tr("Hint");
  if (warned_) return tr("Put back and show me");
  return move_ < 0 ? tr("Which tiles?") : move_ == 0 ? tr("Show me") : tr("Next move");
}

QString HintModel::sentence() const {
  if (!play_ || !fresh_) return {};
  if (play_->moves() == 0)
    return room_.match.round.pool_size > 0 ? tr("There is no play. Draw a tile.") : tr("There is no play. Pass.");
  if (warned_) return tr("The hint starts from the table as it was. Undo will bring your own moves back.");
  if (move_ < 0) return tr("There is a play. Can you find it?");
  return play_->sentence(move_) + (move_ == play_->moves() ? " " + tr("Now press Done.") : QString());
}

void HintModel::next() {
  if (!available() || session_ == nullptr) return;
  if (play_) {
    fresh_ = true;
    warned_ = move_ == 0 && board_.touched() && !warned_;
    if (!warned_) ++move_;
    move_ == 0 ? board_.pointOut(play_->laid(), std::nullopt) : play_->show(move_, board_);
    if (move_ > 0) Q_EMIT moved();
  } else {
    asking_ = true;
    const game::TurnNumber turn = room_.match.turn;
    session_->send(protocol::command::take_hint(turn), [this, turn](const v1::Reply& reply) { take(reply, turn); });
  }
  Q_EMIT changed();
}

void HintModel::take(const v1::Reply& reply, game::TurnNumber turn) {
  asking_ = false;
  if (reply.has_error()) {
    Q_EMIT refused(Wording::error(reply.error()));
  } else if (turn == room_.match.turn && room_.seat && room_.phase() == play::Phase::playing) {
    const game::Position position = game::position_of(room_.rules, room_.match.round, *room_.seat);
    play_.emplace(position, room_.match.round.table, solver::solve(position, solver::Goal::tiles));
    fresh_ = true;
  }
  Q_EMIT changed();
}

}  // namespace rummi::client
