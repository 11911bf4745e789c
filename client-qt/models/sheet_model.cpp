#include "sheet_model.hpp"

#include <QLocale>
#include <algorithm>

#include "wording.hpp"

namespace rummi::client {
namespace {

QString namesOf(const play::ScoreSheet& sheet, const std::vector<game::Seat>& seats) {
  QStringList names;
  for (const game::Seat seat : seats) names.append(Wording::player(sheet.players, seat));
  return QLocale().createSeparatedList(names);
}

}  // namespace

SheetModel::SheetModel(QObject* parent)
    : QObject(parent),
      players_(new RowModel(
          {"seat", "name", "computer", "own", "note", "place", "total", "scores", "wins", "rack", "rackWords"}, this)) {
}

void SheetModel::show(const play::ScoreSheet& sheet, std::optional<game::Seat> ownSeat) {
  if (sheet == sheet_ && ownSeat == ownSeat_) return;
  const bool sameRounds = sheet.rounds == sheet_.rounds;
  sheet_ = sheet;
  ownSeat_ = ownSeat;
  chooseRound(sameRounds ? chosen_ : rounds() - 1);
}

void SheetModel::chooseRound(int round) {
  chosen_ = std::max(0, std::min(round, rounds() - 1));
  refresh();
}

void SheetModel::refresh() {
  const game::Standings standings = sheet_.standings();
  RowModel::Rows rows;
  for (int place = 1; place <= std::ssize(sheet_.players); ++place) {
    for (int seat = 0; seat < std::ssize(sheet_.players); ++seat) {
      if (standings.places[seat] != place) continue;
      QList<int> scores;
      QList<bool> wins;
      for (const game::RoundResult& round : sheet_.rounds) {
        scores.append(round.scores[seat]);
        wins.append(round.won_by(game::seat_at(seat)));
      }
      const game::Tiles rack =
          rounds() == 0 ? game::Tiles() : game::TileCounts(sheet_.rounds[chosen_].racks[seat]).tiles();
      const play::Player& player = sheet_.players[seat];
      QStringList notes{Wording::help(player), player.left ? tr("left") : QString()};
      notes.removeAll(QString());
      rows.push_back({seat, Wording::player(sheet_.players, game::seat_at(seat)), player.computer,
                      ownSeat_ == game::seat_at(seat), notes.join(", "), place, standings.totals[seat],
                      QVariant::fromValue(scores), QVariant::fromValue(wins), QVariant::fromValue(facesOf(rack)),
                      Wording::tiles(rack)});
    }
  }
  players_->setRows(std::move(rows));
  Q_EMIT changed();
}

QString SheetModel::roundOutcome() const {
  if (rounds() == 0) return tr("No round has ended yet.");
  const game::RoundResult& round = sheet_.rounds[chosen_];
  const QString winners = namesOf(sheet_, round.winners);
  const QString number = QString::number(chosen_ + 1);
  if (round.blocked()) return tr("Round %1 was blocked. Lowest rack: %2.").arg(number, winners);
  return round.winners.front() == ownSeat_ ? tr("You won round %1.").arg(number)
                                           : tr("%2 won round %1.").arg(number, winners);
}

QString SheetModel::scoringNote() const {
  return sheet_.rules.scoring == game::Scoring::penalty ? tr("The lowest total wins.") : tr("The highest total wins.");
}

QString SheetModel::outcomeOf(const play::ScoreSheet& sheet, std::optional<game::Seat> ownSeat) {
  if (!sheet.room.empty()) return tr("Unfinished");
  if (sheet.abandoned) return tr("Abandoned after %n round(s)", nullptr, static_cast<int>(sheet.rounds.size()));
  const std::vector<int> places = sheet.standings().places;
  std::vector<game::Seat> winners;
  for (std::size_t seat = 0; seat < places.size(); ++seat) {
    if (places[seat] == 1) winners.push_back(game::seat_at(seat));
  }
  if (winners.size() != 1) return tr("A tie between %1").arg(namesOf(sheet, winners));
  return winners.front() == ownSeat ? tr("You won the match!") : tr("%1 won the match").arg(namesOf(sheet, winners));
}

QList<int> facesOf(game::TileSpan tiles) {
  QList<int> faces;
  for (const game::Tile tile : tiles) faces.append(tile.face());
  return faces;
}

}  // namespace rummi::client
