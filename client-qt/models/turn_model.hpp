#pragma once

#include "board_model.hpp"
#include "hint_model.hpp"
#include "protocol/session.hpp"

namespace rummi::client {

/// The round in play: it keeps the board in step with the room, sends the player's drafts and moves, and says what has
/// just happened.
class TurnModel : public QObject {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("RoomModel has it")
  Q_PROPERTY(rummi::client::BoardModel* board MEMBER board_ CONSTANT)
  Q_PROPERTY(rummi::client::HintModel* hint MEMBER hint_ CONSTANT)
  Q_PROPERTY(bool mine READ mine NOTIFY changed)
  Q_PROPERTY(int number READ number NOTIFY changed)
  Q_PROPERTY(QString prompt READ prompt NOTIFY changed)
  Q_PROPERTY(QString news READ news NOTIFY changed)
  Q_PROPERTY(QString drawLabel READ drawLabel NOTIFY changed)
  /// What running out of time would cost now.
  Q_PROPERTY(QString stake READ stake NOTIFY changed)
  /// Why the starter starts; empty once play is under way.
  Q_PROPERTY(QString startStory READ startStory NOTIFY changed)
  Q_PROPERTY(rummi::client::RowModel* turnedUp MEMBER turnedUp_ CONSTANT)

 public:
  TurnModel(Settings& settings, QObject* parent);

  void attach(protocol::Session* session);
  void follow(const play::RoomView& room, const play::Update& update);
  void linkLost();
  void refresh();

  BoardModel& board() { return *board_; }
  bool mine() const { return room_.may_move(); }
  int number() const { return static_cast<int>(count(room_.match.turn)); }
  QString prompt() const;
  QString news() const;
  QString drawLabel() const;
  QString stake() const;
  QString startStory() const;

  Q_INVOKABLE void done();
  Q_INVOKABLE void draw();

 Q_SIGNALS:
  void changed();
  /// It has just become the player's turn.
  void began();
  void announced(const QString& text);
  void hintTaken(int seat);
  void refused(const QString& reason);

 private:
  game::Position position() const;
  QString roundKey() const;
  void followSnapshot(const play::RoomView& before);
  void followTurn(const play::Update& update);
  void showRoomsDraft();
  void sendDraft();
  void end(const game::Move& move);
  void keepArrangement();
  QString describe(const play::Update& update) const;

  Settings& settings_;
  protocol::Session* session_ = nullptr;
  play::RoomView room_;
  std::vector<play::Update> lastTurns_;
  bool ending_ = false;
  bool firstTurn_ = false;
  QTimer startShown_;
  BoardModel* board_;
  HintModel* hint_;
  RowModel* turnedUp_;
};

}  // namespace rummi::client
