#pragma once

#include "protocol/session.hpp"
#include "walkthrough.hpp"

namespace rummi::client {

/// A hint for the player's own turn, in three steps: whether there is a play, which tiles, and then its moves.
class HintModel : public QObject {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("TurnModel has it")
  Q_PROPERTY(bool allowed READ allowed NOTIFY changed)
  /// Whether there is more to tell.
  Q_PROPERTY(bool available READ available NOTIFY changed)
  Q_PROPERTY(QString label READ label NOTIFY changed)

 public:
  HintModel(const play::RoomView& room, BoardModel& board, QObject* parent);

  void attach(protocol::Session* session);
  /// After the room has changed.
  void follow();

  bool allowed() const { return room_.hints_allowed && room_.seat; }
  bool available() const;
  QString label() const;
  /// What the last step said; empty once the player has moved a tile since.
  QString sentence() const;

  Q_INVOKABLE void next();

 Q_SIGNALS:
  void changed();
  /// A move has been made on the player's draft.
  void moved();
  void refused(const QString& reason);

 private:
  void take(const v1::Reply& reply, game::TurnNumber turn);

  const play::RoomView& room_;
  BoardModel& board_;
  protocol::Session* session_ = nullptr;
  std::pair<std::string, game::TurnNumber> turn_;
  std::optional<Walkthrough> play_;
  /// As in Walkthrough; -1 while the hint says only whether there is a play.
  int move_ = -1;
  bool asking_ = false;
  /// The player has been told that showing the moves will put their own tiles back.
  bool warned_ = false;
  bool fresh_ = false;
};

}  // namespace rummi::client
