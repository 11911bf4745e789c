#pragma once

#include <QTimer>

#include "protocol/journal.hpp"
#include "review/review.hpp"
#include "walkthrough.hpp"

namespace rummi::client {

/// A past match on the table: its rounds turn by turn, each beside the most that could have been laid.
///
/// replay_model.cpp has what the table shows, and replay_rows.cpp the words, lists and curves beside it.
class ReplayModel : public QObject {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("App has it")
  Q_PROPERTY(rummi::client::BoardModel* board MEMBER board_ CONSTANT)
  Q_PROPERTY(rummi::client::RowModel* seats MEMBER seats_ CONSTANT)
  Q_PROPERTY(rummi::client::RowModel* turns MEMBER turns_ CONSTANT)
  /// Each seat's rack worth through the round.
  Q_PROPERTY(rummi::client::RowModel* curves MEMBER curves_ CONSTANT)
  Q_PROPERTY(int highestWorth MEMBER highestWorth_ NOTIFY changed)
  /// From 0.
  Q_PROPERTY(int round READ round WRITE showRound NOTIFY changed)
  Q_PROPERTY(int rounds READ rounds NOTIFY changed)
  /// How many of the round's turns have been played.
  Q_PROPERTY(int step READ step WRITE jumpTo NOTIFY changed)
  Q_PROPERTY(int steps READ steps NOTIFY changed)
  Q_PROPERTY(bool playing READ playing WRITE setPlaying NOTIFY changed)
  /// Whose rack is on the table's rack.
  Q_PROPERTY(int seat READ seat WRITE viewFrom NOTIFY changed)
  Q_PROPERTY(bool everyRack MEMBER everyRack_ NOTIFY changed)
  Q_PROPERTY(Mode mode READ mode NOTIFY changed)
  Q_PROPERTY(QString prompt READ prompt NOTIFY changed)
  Q_PROPERTY(QString news READ news NOTIFY changed)
  /// What the last turn laid, beside what it could have.
  Q_PROPERTY(QString comparison READ comparison NOTIFY changed)
  Q_PROPERTY(bool hadPlay READ hadPlay NOTIFY changed)
  /// While a play is shown.
  Q_PROPERTY(bool hasMoveBefore READ hasMoveBefore NOTIFY changed)
  Q_PROPERTY(bool hasMoveAfter READ hasMoveAfter NOTIFY changed)

 public:
  /// The last two go back to before the last turn, with its player's rack.
  enum Mode { Watching, ShowingPlay, Trying };
  Q_ENUM(Mode)

  ReplayModel(Settings& settings, QObject* parent);

  /// It must have a round.
  void open(play::PastMatch match, std::optional<game::Seat> ownSeat, int round);

  BoardModel& board() { return *board_; }
  int round() const { return round_; }
  int rounds() const { return static_cast<int>(reviews_.size()); }
  void showRound(int round);
  int step() const { return step_; }
  int steps() const { return reviews_.empty() ? 0 : static_cast<int>(reviews_[round_].turns.size()); }
  void jumpTo(int step);
  bool playing() const { return player_.isActive(); }
  void setPlaying(bool playing);
  int seat() const { return index(seat_); }
  void viewFrom(int seat);
  Mode mode() const { return mode_; }
  bool hadPlay() const { return lastTurn() != nullptr && !lastTurn()->best.laid.empty(); }
  bool hasMoveBefore() const { return move_ > 0; }
  bool hasMoveAfter() const { return play_ && move_ < play_->moves(); }

  /// By turns, or while a play is shown by its moves.
  Q_INVOKABLE void advance(int by);
  /// To the next turn that is marked, going round from the last to the first.
  Q_INVOKABLE void nextMoment();
  Q_INVOKABLE void showPlay();
  Q_INVOKABLE void tryIt();
  Q_INVOKABLE void done();
  Q_INVOKABLE void watch() { jumpTo(step_); }

  QString prompt() const;
  QString news() const;
  QString comparison() const;

 Q_SIGNALS:
  void changed();
  void refused(const QString& reason);
  void judged(const QString& verdict);

 private:
  const review::TurnReview* lastTurn() const;
  game::Position positionAt(int step, game::Seat seat) const;
  void showStep(int step);
  void goBack(Mode mode);

  QString describe(const review::TurnReview& turn) const;
  static QString momentWords(review::Moment moment);
  void listRound();
  void listSeats();

  play::ScoreSheet sheet_;
  std::optional<game::Seat> ownSeat_;
  std::vector<review::RoundReview> reviews_;
  int round_ = 0;
  int step_ = 0;
  game::Seat seat_{};
  bool everyRack_ = true;
  Mode mode_ = Watching;
  std::optional<Walkthrough> play_;
  int move_ = 0;
  int highestWorth_ = 0;
  QTimer player_;
  BoardModel* board_;
  RowModel* seats_;
  RowModel* turns_;
  RowModel* curves_;
};

}  // namespace rummi::client
