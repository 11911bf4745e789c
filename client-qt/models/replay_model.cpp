#include "replay_model.hpp"

#include "wording.hpp"

namespace rummi::client {

ReplayModel::ReplayModel(Settings& settings, QObject* parent)
    : QObject(parent),
      board_(new BoardModel(settings, this)),
      seats_(new RowModel({"seat", "name", "computer", "standing", "rack", "rackWords"}, this)),
      turns_(new RowModel({"step", "seat", "words", "most", "moment"}, this)),
      curves_(new RowModel({"seat", "points"}, this)) {
  player_.setInterval(std::chrono::milliseconds(1200));
  connect(&player_, &QTimer::timeout, this, [this] {
    if (step_ + 1 >= steps()) player_.stop();
    showStep(step_ + 1);
  });
  connect(board_, &BoardModel::changed, this, &ReplayModel::changed);
  connect(board_, &BoardModel::hindered, this, [this](const QString& reason) {
    Q_EMIT refused(mode_ == Trying ? reason : tr("To move the tiles yourself, press “Try it”."));
  });
  connect(&settings, &Settings::languageChanged, this, [this] {
    if (reviews_.empty()) return;
    listRound();
    listSeats();
  });
}

void ReplayModel::open(play::PastMatch match, std::optional<game::Seat> ownSeat, int round) {
  round_ = step_ = 0;
  sheet_ = std::move(match.sheet);
  ownSeat_ = ownSeat;
  seat_ = ownSeat.value_or(game::Seat{});
  reviews_.clear();
  for (const play::PastRound& played : match.rounds) {
    reviews_.push_back(
        review::review_round(sheet_.rules, static_cast<int>(sheet_.players.size()), played.deal, played.turns));
  }
  showRound(round);
}

void ReplayModel::showRound(int round) {
  round_ = std::clamp(round, 0, rounds() - 1);
  step_ = 0;
  mode_ = Watching;
  listRound();
  board_->deal(positionAt(0, seat_), {});
  jumpTo(0);
}

void ReplayModel::jumpTo(int step) {
  player_.stop();
  showStep(step);
}

void ReplayModel::setPlaying(bool playing) {
  if (playing) {
    showStep(step_ == steps() ? 0 : step_ + 1);
    player_.start();
  } else {
    player_.stop();
  }
  Q_EMIT changed();
}

void ReplayModel::viewFrom(int seat) {
  seat_ = game::seat_at(seat);
  showStep(step_);
}

void ReplayModel::advance(int by) {
  if (mode_ == Watching) return jumpTo(step_ + by);
  if (mode_ != ShowingPlay || !play_) return;
  move_ = std::clamp(move_ + by, 0, play_->moves());
  play_->show(move_, *board_);
}

void ReplayModel::nextMoment() {
  for (int ahead = 0; ahead < steps(); ++ahead) {
    const int turn = (step_ + ahead) % steps();
    if (reviews_[round_].turns[turn].moment != review::Moment::none) return jumpTo(turn + 1);
  }
  Q_EMIT judged(tr("No turn of this round is marked."));
}

void ReplayModel::showPlay() {
  if (!hadPlay()) return;
  play_.emplace(lastTurn()->position, reviews_[round_].states[step_ - 1].table, lastTurn()->best);
  move_ = 0;
  goBack(ShowingPlay);
  advance(0);
}

void ReplayModel::tryIt() {
  if (lastTurn() != nullptr) goBack(Trying);
}

void ReplayModel::done() {
  if (mode_ != Trying) return;
  if (!board_->legal()) {
    Q_EMIT refused(board_->whyNotDone());
    return;
  }
  const auto laid = static_cast<int>(board_->board().laid().size());
  const auto most = static_cast<int>(lastTurn()->best.laid.size());
  if (laid == std::ssize(lastTurn()->position.rack)) {
    Q_EMIT judged(tr("Rummy! That goes out."));
  } else if (laid >= most && !lastTurn()->best.exact) {
    Q_EMIT judged(tr("No larger play was found."));
  } else if (laid >= most) {
    Q_EMIT judged(tr("Well done: %n tile(s) is the most that could be laid.", nullptr, laid));
  } else {
    Q_EMIT judged(tr("That is legal, and lays %1. It is possible to lay %2.").arg(laid).arg(most));
  }
}

const review::TurnReview* ReplayModel::lastTurn() const {
  return step_ == 0 ? nullptr : &reviews_[round_].turns[step_ - 1];
}

game::Position ReplayModel::positionAt(int step, game::Seat seat) const {
  const game::Round& state = reviews_[round_].states[step];
  return {sheet_.rules, state.opened[index(seat)], game::sets_of(state.table), state.racks[index(seat)]};
}

void ReplayModel::showStep(int step) {
  mode_ = Watching;
  step_ = std::clamp(step, 0, steps());
  const int before = std::max(step_ - 1, 0);
  const std::vector<game::Round>& states = reviews_[round_].states;
  board_->setEditable(false);
  board_->showTurn(positionAt(before, seat_), states[before].table, positionAt(step_, seat_), states[step_].table);
  listSeats();
}

void ReplayModel::goBack(Mode mode) {
  player_.stop();
  mode_ = mode;
  const game::Position& position = lastTurn()->position;
  const game::Table& table = reviews_[round_].states[step_ - 1].table;
  board_->showTurn(position, table, position, table);
  board_->setEditable(mode == Trying);
}

}  // namespace rummi::client
