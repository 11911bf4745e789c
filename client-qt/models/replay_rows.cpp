#include "curve.hpp"
#include "replay_model.hpp"
#include "sheet_model.hpp"
#include "wording.hpp"

namespace rummi::client {

QString ReplayModel::prompt() const {
  const review::TurnReview* turn = lastTurn();
  if (reviews_.empty()) return {};
  if (turn == nullptr) {
    const game::Seat starter = reviews_[round_].states[0].starter;
    return starter == ownSeat_
               ? tr("The tiles are dealt, and you start.")
               : tr("The tiles are dealt, and %1 starts.").arg(Wording::player(sheet_.players, starter));
  }
  if (mode_ == ShowingPlay && play_) return play_->sentence(move_);
  if (mode_ == Trying)
    return board_->touched() ? board_->verdict() : tr("Lay as many tiles as you can. There is no clock.");
  if (step_ < steps()) return describe(*turn);
  return describe(*turn) + " " + (sheet_.rounds[round_].blocked() ? tr("Nobody can play on.") : tr("Rummy!"));
}

QString ReplayModel::news() const {
  if (reviews_.empty()) return {};
  const bool watching = mode_ == Watching;
  const game::Seat seat = watching ? seat_ : lastTurn()->turn.seat;
  const QString whose = seat == ownSeat_ ? tr("Your rack") : tr("%1’s rack").arg(Wording::player(sheet_.players, seat));
  return whose + " · " +
         tr("%n in the pool", nullptr,
            static_cast<int>(reviews_[round_].states[watching ? step_ : step_ - 1].pool.size()));
}

QString ReplayModel::comparison() const {
  const review::TurnReview* turn = lastTurn();
  if (turn == nullptr) return tr("Step through the round to see what was laid beside what was possible.");
  const auto most = static_cast<int>(turn->best.laid.size());
  QString words = describe(*turn) + " ";
  if (most == 0) return words + tr("There was no play.");
  if (turn->best.laid.size() == turn->laid.size())
    return words + (turn->best.exact ? tr("That was the most possible.") : tr("No larger play was found."));
  words += turn->best.exact ? tr("It was possible to lay %n tile(s).", nullptr, most)
                            : tr("It was possible to lay at least %n tile(s).", nullptr, most);
  return turn->moment == review::Moment::none ? words : words + " " + momentWords(turn->moment) + ".";
}

QString ReplayModel::describe(const review::TurnReview& turn) const {
  return Wording::turn(turn.turn, static_cast<int>(turn.laid.size()), sheet_.players, ownSeat_);
}

QString ReplayModel::momentWords(review::Moment moment) {
  switch (moment) {
    case review::Moment::could_go_out: return tr("A way to go out");
    case review::Moment::could_open: return tr("A way to open");
    case review::Moment::penalty: return tr("A penalty");
    case review::Moment::none: break;
  }
  return {};
}

void ReplayModel::listRound() {
  const review::RoundReview& round = reviews_[round_];
  RowModel::Rows rows;
  for (const review::TurnReview& turn : round.turns) {
    const bool more = turn.best.laid.size() > turn.laid.size();
    rows.push_back({static_cast<int>(rows.size()) + 1, index(turn.turn.seat), describe(turn),
                    more ? tr("%1 possible").arg(turn.best.laid.size()) : QString(), momentWords(turn.moment)});
  }
  turns_->setRows(std::exchange(rows, {}));

  std::vector<std::vector<int>> worths(sheet_.players.size());
  highestWorth_ = 1;
  for (const game::Round& state : round.states) {
    for (std::size_t seat = 0; seat < worths.size(); ++seat) {
      highestWorth_ =
          std::max(highestWorth_, worths[seat].emplace_back(game::rack_worth(state.racks[seat], sheet_.rules)));
    }
  }
  for (const std::vector<int>& worth : worths)
    rows.push_back({static_cast<int>(rows.size()), curveOf(worth, 0, highestWorth_)});
  curves_->setRows(std::move(rows));
}

void ReplayModel::listSeats() {
  RowModel::Rows rows;
  for (int seat = 0; seat < std::ssize(sheet_.players); ++seat) {
    const game::Tiles rack = game::TileCounts(reviews_[round_].states[step_].racks[seat]).tiles();
    rows.push_back({seat, Wording::player(sheet_.players, game::seat_at(seat)), sheet_.players[seat].computer,
                    tr("%n tile(s)", nullptr, static_cast<int>(rack.size())), QVariant::fromValue(facesOf(rack)),
                    Wording::tiles(rack)});
  }
  seats_->setRows(std::move(rows));
  Q_EMIT changed();
}

}  // namespace rummi::client
