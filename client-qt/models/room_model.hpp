#pragma once

#include "chat_model.hpp"
#include "clock_model.hpp"
#include "crypto/digest.hpp"
#include "network/connection.hpp"
#include "play/state/deal_check.hpp"
#include "protocol/invite.hpp"
#include "rules_model.hpp"
#include "sheet_model.hpp"
#include "turn_model.hpp"

namespace rummi::client {

/// The room that the window is in: its seats, what it is waiting for, and the commands that are not moves.
///
/// room_model.cpp follows the room and sends the commands, and room_words.cpp puts its state into sentences.
class RoomModel : public QObject {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("App has it")
  Q_PROPERTY(rummi::client::RowModel* seats MEMBER seats_ CONSTANT)
  Q_PROPERTY(rummi::client::RulesModel* rules READ rules CONSTANT)
  Q_PROPERTY(rummi::client::TurnModel* turn READ turn CONSTANT)
  Q_PROPERTY(rummi::client::ClockModel* clock READ clock CONSTANT)
  Q_PROPERTY(rummi::client::ChatModel* chat MEMBER chat_ CONSTANT)
  Q_PROPERTY(rummi::client::SheetModel* sheet MEMBER sheet_ CONSTANT)
  Q_PROPERTY(Phase phase READ phase NOTIFY changed)
  Q_PROPERTY(Pause pause READ pause NOTIFY changed)
  Q_PROPERTY(QString pauseStory READ pauseStory NOTIFY changed)
  Q_PROPERTY(bool online MEMBER online_ NOTIFY changed)
  Q_PROPERTY(QString code READ code NOTIFY changed)
  /// Where friends reach the server; empty where they cannot.
  Q_PROPERTY(QString address READ address NOTIFY changed)
  Q_PROPERTY(QString joiningAdvice READ joiningAdvice NOTIFY changed)
  Q_PROPERTY(QString outage READ outage NOTIFY changed)
  /// Whether to close this window would take the server away from other people.
  Q_PROPERTY(bool othersDepend READ othersDepend NOTIFY changed)
  Q_PROPERTY(bool onThisComputer READ onThisComputer NOTIFY changed)
  Q_PROPERTY(bool seated READ seated NOTIFY changed)
  Q_PROPERTY(bool hosting READ hosting NOTIFY changed)
  Q_PROPERTY(QString hostName READ hostName NOTIFY changed)
  Q_PROPERTY(bool spectatorsAllowed READ spectatorsAllowed NOTIFY changed)
  Q_PROPERTY(bool hintsAllowed READ hintsAllowed NOTIFY changed)
  /// What this window's check of the last round's deal has found; empty where it could make none.
  Q_PROPERTY(QString dealVerdict READ dealVerdict NOTIFY changed)
  Q_PROPERTY(bool dealBroken READ dealBroken NOTIFY changed)
  Q_PROPERTY(int spectators READ spectators NOTIFY changed)
  Q_PROPERTY(int mover READ mover NOTIFY changed)
  Q_PROPERTY(QString roundTitle READ roundTitle NOTIFY changed)
  Q_PROPERTY(int pool READ pool NOTIFY changed)
  /// Whether the player has answered what the room is waiting on: the next round, a rematch, or those who are away.
  Q_PROPERTY(bool answered READ answered NOTIFY changed)
  Q_PROPERTY(QString rematchNews READ rematchNews NOTIFY changed)
  Q_PROPERTY(bool ownSeatLent READ ownSeatLent NOTIFY changed)
  /// A seat that this player, as host, may lend to the computer; -1 for none.
  Q_PROPERTY(int idleSeat READ idleSeat NOTIFY changed)

 public:
  enum Phase { Lobby, Playing, BetweenRounds, Finished };
  Q_ENUM(Phase)
  enum Pause { NoPause, ByPlayer, Waiting, Storage };
  Q_ENUM(Pause)

  RoomModel(Settings& settings, QObject* parent);

  /// With no connection, it is in no room.
  void attach(Connection* connection);
  /// With no code. Until there is one, friends cannot reach the room.
  void setInvite(const protocol::Invite& invite);

  const play::RoomView& view() const { return room_; }
  RulesModel* rules() const { return rules_; }
  TurnModel* turn() const { return turn_; }
  ClockModel* clock() const { return clock_; }
  Phase phase() const { return static_cast<Phase>(room_.phase()); }
  Pause pause() const { return static_cast<Pause>(room_.presence.pause); }
  QString pauseStory() const;
  QString code() const { return QString::fromStdString(room_.code); }
  QString address() const { return invite_ ? serverKey(invite_->server) : QString(); }
  QString joiningAdvice() const;
  QString outage() const;
  bool othersDepend() const { return onThisComputer() && room_.presence.connected.size() > 1 && phase() != Finished; }
  bool onThisComputer() const { return connection_ != nullptr && !connection_->server(); }
  bool seated() const { return room_.seat.has_value(); }
  bool hosting() const { return room_.seat == room_.presence.host; }
  QString hostName() const { return nameOf(index(room_.presence.host)); }
  bool spectatorsAllowed() const { return room_.spectators_allowed; }
  bool hintsAllowed() const { return room_.hints_allowed; }
  QString dealVerdict() const;
  bool dealBroken() const { return deal_.verdict() == play::DealCheck::Verdict::broken; }
  int spectators() const { return room_.presence.spectators; }
  int mover() const { return index(room_.match.round.mover); }
  QString roundTitle() const { return tr("Round %1 of %2").arg(room_.match.round.number).arg(room_.rules.rounds); }
  int pool() const { return room_.match.round.pool_size; }
  bool answered() const;
  QString rematchNews() const;
  bool ownSeatLent() const { return room_.seat && room_.players[index(*room_.seat)].lent; }
  int idleSeat() const;

  Q_INVOKABLE QString nameOf(int seat) const;
  Q_INVOKABLE void copyInvite() const;
  Q_INVOKABLE void addComputer();
  /// Levels count from 0, which is easy.
  Q_INVOKABLE void setLevel(int seat, int level);
  Q_INVOKABLE void allowHints(bool allowed);
  Q_INVOKABLE void removeSeat(int seat);
  /// By name, since the seats may change while the host is asked whether they are sure.
  Q_INVOKABLE void removeGuest(const QString& name);
  Q_INVOKABLE void moveSeat(int from, int to);
  Q_INVOKABLE void allowSpectators(bool allowed);
  Q_INVOKABLE void start();
  Q_INVOKABLE void sayReady();
  Q_INVOKABLE void setPaused(bool paused);
  /// A sheet covers the table, or no longer does. With nobody else to keep waiting, the match pauses meanwhile.
  Q_INVOKABLE void lookAway(bool away);
  Q_INVOKABLE void stopWaiting();
  Q_INVOKABLE void lendSeat(int seat);
  Q_INVOKABLE void takeSeatBack();
  Q_INVOKABLE void abandonMatch();

 Q_SIGNALS:
  void changed();
  void refused(const QString& reason);
  /// The match has finished or been abandoned, and so is in the server's history.
  void matchEnded();
  /// For the player's attention, and their ears.
  void turnBegan();
  void timeIsShort();
  void announced(const QString& text);
  void tilesMoved();

 private:
  void follow(const play::RoomView& room, const play::Update& update);
  void refresh();
  QString seatStatus(int seat) const;
  void send(v1::Command command, const std::function<void()>& then = {});

  Settings& settings_;
  Connection* connection_ = nullptr;
  play::RoomView room_;
  play::DealCheck deal_{crypto::sha256};
  std::optional<protocol::Invite> invite_;
  v1::Error outageCause_;
  bool online_ = false;
  bool pausedForSheet_ = false;
  /// As they were when the match ended: to go after that is not to quit it.
  std::vector<play::Player> scoredPlayers_;
  /// While some are on their way, the form shows the host's own last choice and not the server's echo of an earlier.
  int rulesSent_ = 0;
  RowModel* seats_;
  RulesModel* rules_;
  TurnModel* turn_;
  ClockModel* clock_;
  ChatModel* chat_;
  SheetModel* sheet_;
};

}  // namespace rummi::client
