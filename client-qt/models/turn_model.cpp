#include "turn_model.hpp"

#include <algorithm>
#include <utility>

#include "protocol/commands.hpp"
#include "sheet_model.hpp"

namespace rummi::client {
namespace {

using Kind = play::Update::Kind;

constexpr std::size_t kTurnsInNews = 2;
/// A computer that starts is done long before anyone has seen why it did.
constexpr int kStartShownMs = 5000;
constexpr std::size_t kSetsInTopRow = 4;

QString arrangementKey(const play::RoomView& room) { return "racks/" + QString::fromStdString(room.code); }

}  // namespace

TurnModel::TurnModel(Settings& settings, QObject* parent)
    : QObject(parent),
      settings_(settings),
      board_(new BoardModel(settings, this)),
      hint_(new HintModel(room_, *board_, this)),
      turnedUp_(new RowModel({"seat", "name", "faces", "words", "starts"}, this)) {
  startShown_.setSingleShot(true);
  connect(&startShown_, &QTimer::timeout, this, &TurnModel::changed);
  connect(board_, &BoardModel::drafted, &startShown_, &QTimer::stop);
  connect(board_, &BoardModel::drafted, this, &TurnModel::sendDraft);
  connect(board_, &BoardModel::moved, this, &TurnModel::keepArrangement);
  connect(board_, &BoardModel::changed, this, &TurnModel::changed);
  connect(hint_, &HintModel::changed, this, &TurnModel::changed);
  connect(hint_, &HintModel::moved, this, &TurnModel::sendDraft);
  connect(hint_, &HintModel::moved, &startShown_, &QTimer::stop);
  connect(hint_, &HintModel::refused, this, &TurnModel::refused);
  connect(board_, &BoardModel::hindered, this, &TurnModel::refused);
}

void TurnModel::attach(protocol::Session* session) {
  session_ = session;
  hint_->attach(session);
  room_ = {};
  lastTurns_.clear();
  ending_ = false;
  board_->setEditable(false);
}

void TurnModel::follow(const play::RoomView& room, const play::Update& update) {
  const play::RoomView before = std::exchange(room_, room);
  hint_->follow();
  if (room.phase() == play::Phase::lobby) {
    lastTurns_.clear();
    board_->setEditable(false);
    return;
  }
  const game::RoundView& round = room.match.round;
  if (room.match_id != before.match_id || room.seats() != before.seats() || round.number != before.match.round.number) {
    const QString kept = settings_.store().value(arrangementKey(room)).toString();
    board_->deal(position(), round.table, kept.startsWith(roundKey()) ? kept.mid(roundKey().size()) : QString());
    lastTurns_.clear();
    firstTurn_ = std::ranges::count(round.rack_sizes, game::kDealtTiles) == room.seats();
    firstTurn_ ? startShown_.start(kStartShownMs) : startShown_.stop();
    showRoomsDraft();
  } else if (update.kind == Kind::snapshot) {
    followSnapshot(before);
  } else if (update.kind == Kind::turn) {
    followTurn(update);
  } else if (update.kind == Kind::draft) {
    showRoomsDraft();
  } else if (update.kind == Kind::round_ended) {
    Q_EMIT announced(room.match.results.back().blocked() ? tr("Nobody can play on") : tr("Rummy!"));
  }

  // Between a round's last turn and its result, the next seat only seems to be on turn.
  board_->setEditable(mine() && !round.decided() && !ending_);
  if (room.presence.pause != play::Pause::none) board_->letGo();
  const bool resumed = update.kind == Kind::snapshot || !before.may_move();
  if (resumed && board_->editable()) sendDraft();
  refresh();
  if (board_->editable() && (!before.may_move() || before.match.turn != room.match.turn)) Q_EMIT began();
}

void TurnModel::linkLost() {
  board_->setEditable(false);
  board_->letGo();
}

void TurnModel::refresh() {
  RowModel::Rows rows;
  const game::RoundView& round = room_.match.round;
  for (int position = 0; position < room_.seats(); ++position) {
    const game::Seat seat = game::seat_at(position);
    game::Tiles tiles;
    for (const game::TurnedUp& shown : round.turned_up) {
      if (shown.seat == seat) tiles.push_back(shown.tile);
    }
    if (!tiles.empty())
      rows.push_back({position, Wording::player(room_.players, seat), QVariant::fromValue(facesOf(tiles)),
                      Wording::tiles(tiles), seat == round.starter});
  }
  turnedUp_->setRows(std::move(rows));
  Q_EMIT changed();
}

QString TurnModel::prompt() const {
  if (room_.phase() != play::Phase::playing) return {};
  const game::Seat mover = room_.match.round.mover;
  if (room_.seat != mover) return tr("%1 is playing…").arg(Wording::player(room_.players, mover));
  if (room_.players[index(mover)].lent) return tr("The computer is playing for you…");
  if (!hint_->sentence().isEmpty()) return hint_->sentence();
  if (!board_->verdict().isEmpty()) return board_->verdict();
  if (board_->openingTarget() > 0)
    return tr("Your turn. Open with %n point(s) from your rack, or draw.", nullptr, board_->openingTarget());
  return room_.match.round.pool_size > 0 ? tr("Your turn. Lay tiles, or draw.") : tr("Your turn. Lay tiles, or pass.");
}

QString TurnModel::news() const {
  QStringList sentences;
  for (const play::Update& update : lastTurns_) sentences.append(describe(update));
  return sentences.join(' ');
}

QString TurnModel::drawLabel() const {
  const bool putBack = mine() && board_->touched();
  if (room_.match.round.pool_size == 0) return putBack ? tr("Put back and pass") : tr("Pass");
  return putBack ? tr("Put back and draw") : tr("Draw a tile");
}

QString TurnModel::stake() const {
  if (board_->legal()) return tr("At 0:00 your play stands");
  const int penalty = std::min(room_.rules.penalty_tiles, room_.match.round.pool_size);
  return penalty == 0 ? tr("At 0:00 the turn passes") : tr("Penalty: %n tile(s)", nullptr, penalty);
}

QString TurnModel::startStory() const {
  const bool inTheWay = board_->touched() && (mine() || !startShown_.isActive());
  if (!(firstTurn_ || startShown_.isActive()) || room_.phase() != play::Phase::playing || inTheWay) return {};
  const game::Seat starter = room_.match.round.starter;
  const bool drew = room_.rules.first_player == game::FirstPlayer::highest_tile;
  if (starter == room_.seat)
    return drew ? tr("You turned up the highest tile, so you start.") : tr("You start this round.");
  return (drew ? tr("%1 turned up the highest tile, and starts.") : tr("%1 starts this round."))
      .arg(Wording::player(room_.players, starter));
}

void TurnModel::done() {
  if (!board_->editable()) return;
  if (board_->legal()) return end({game::Ending::done, board_->draft()});
  Q_EMIT refused(board_->whyNotDone());
}

void TurnModel::draw() {
  if (board_->editable()) end({game::Ending::draw});
}

game::Position TurnModel::position() const {
  return game::position_of(room_.rules, room_.match.round, room_.seat.value_or(game::Seat{}));
}

QString TurnModel::roundKey() const {
  return QString::fromStdString(room_.match_id) + QString("/%1 ").arg(room_.match.round.number);
}

void TurnModel::followSnapshot(const play::RoomView& before) {
  const int mover = index(room_.match.round.mover);
  if (room_.players[mover].hints > before.players[mover].hints) Q_EMIT hintTaken(mover);
  if (before.match.turn != room_.match.turn) {
    firstTurn_ = false;
    lastTurns_.clear();
    board_->settle(position(), room_.match.round.table);
  } else if (room_.seat == room_.match.round.mover && !before.players[index(room_.match.round.mover)].lent &&
             !room_.players[index(room_.match.round.mover)].lent) {
    // The draft on this screen is newer than whatever reached the server.
    return;
  }
  showRoomsDraft();
}

void TurnModel::followTurn(const play::Update& update) {
  const game::Seat seat = update.turn.turn.seat;
  firstTurn_ = false;
  lastTurns_.push_back(update);
  if (lastTurns_.size() > kTurnsInNews) lastTurns_.erase(lastTurns_.begin());
  if (!room_.seat) board_->forgetChanges();
  board_->settle(position(), room_.match.round.table);
  if (seat == room_.seat || room_.match.round.table.size() > kSetsInTopRow) startShown_.stop();
  if (seat == room_.seat) {
    board_->forgetChanges();
    keepArrangement();
    if (update.turn.turn.ending == game::Ending::time_out) Q_EMIT refused(describe(update));
  }
  if (room_.rules.announce_last_tile && update.laid > 0 && room_.match.round.rack_sizes[index(seat)] == 1) {
    Q_EMIT announced(seat == room_.seat ? tr("You have one tile left!")
                                        : tr("%1 has one tile left!").arg(Wording::player(room_.players, seat)));
  }
}

void TurnModel::showRoomsDraft() {
  board_->showDraft(game::changed(room_.match.round.table, room_.draft), room_.seat == room_.match.round.mover);
}

void TurnModel::sendDraft() {
  if (session_ != nullptr && mine()) session_->send_once(protocol::command::draft(room_.match.turn, board_->draft()));
}

void TurnModel::end(const game::Move& move) {
  ending_ = true;
  board_->setEditable(false);
  session_->send(protocol::command::end_turn(room_.match.turn, move), [this](const v1::Reply& reply) {
    ending_ = false;
    if (session_ == nullptr) return;
    follow(play::RoomView(room_), {Kind::presence});
    if (reply.has_error()) Q_EMIT refused(Wording::error(reply.error()));
  });
}

void TurnModel::keepArrangement() {
  if (room_.seat)
    settings_.store().setValue(arrangementKey(room_),
                               roundKey() + QString::fromStdString(board_->board().rack().arrangement()));
}

QString TurnModel::describe(const play::Update& update) const {
  return Wording::turn(update.turn.turn, update.laid, room_.players, room_.seat);
}

}  // namespace rummi::client
