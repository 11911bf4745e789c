#pragma once

#include "play/state/score_sheet.hpp"
#include "row_model.hpp"

namespace rummi::client {

/// A score sheet: each player's rounds, total and place, and their rack at the end of one chosen round.
class SheetModel : public QObject {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("RoomModel and HistoryModel have one each")
  /// Best place first.
  Q_PROPERTY(rummi::client::RowModel* players MEMBER players_ CONSTANT)
  Q_PROPERTY(int rounds READ rounds NOTIFY changed)
  /// From 0.
  Q_PROPERTY(int chosenRound READ chosenRound WRITE chooseRound NOTIFY changed)
  Q_PROPERTY(QString roundOutcome READ roundOutcome NOTIFY changed)
  Q_PROPERTY(QString matchOutcome READ matchOutcome NOTIFY changed)
  Q_PROPERTY(QString scoringNote READ scoringNote NOTIFY changed)

 public:
  explicit SheetModel(QObject* parent);

  /// `ownSeat` is nothing for a spectator.
  void show(const play::ScoreSheet& sheet, std::optional<game::Seat> ownSeat);
  void refresh();

  int rounds() const { return static_cast<int>(sheet_.rounds.size()); }
  int chosenRound() const { return chosen_; }
  void chooseRound(int round);
  QString roundOutcome() const;
  QString matchOutcome() const { return outcomeOf(sheet_, ownSeat_); }
  QString scoringNote() const;

  static QString outcomeOf(const play::ScoreSheet& sheet, std::optional<game::Seat> ownSeat);

 Q_SIGNALS:
  void changed();

 private:
  play::ScoreSheet sheet_;
  std::optional<game::Seat> ownSeat_;
  int chosen_ = 0;
  RowModel* players_;
};

/// The numbers by which QML knows tiles. Qt 6.4 fills a `list<int>` from this type, and silently not from a
/// QVariantList.
QList<int> facesOf(game::TileSpan tiles);

}  // namespace rummi::client
