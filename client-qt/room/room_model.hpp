#pragma once

#include "device/view_model.hpp"
#include "dialogs/preferences_model.hpp"
#include "lobby/rules_model.hpp"
#include "network/connection.hpp"
#include "play/room/levels.hpp"
#include "room/chat_model.hpp"
#include "room/invite_model.hpp"
#include "table/clock_model.hpp"
#include "table/score_model.hpp"
#include "table/turn_model.hpp"

namespace rummi::client {

/// The room that the window is in. It also joins the core's room to a connection.
class RoomModel : public ViewModel, private play::Link {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("App has it")

 public:
  // In the order of play::Phase and play::Pause.
  enum Phase { Lobby, Playing, BetweenRounds, Finished };
  Q_ENUM(Phase)
  enum Pause { NoPause, ByPlayer, Waiting, Storage };
  Q_ENUM(Pause)
  /// The one kind of action that `perform` does not take.
  enum ActionKind { ChangeTable = static_cast<int>(play::Action::Kind::change_table) };
  Q_ENUM(ActionKind)

  RoomModel(DesktopDevice& device, QObject* parent);

  RUMMI_PART(RulesModel, rules)
  RUMMI_PART(TurnModel, turn)
  RUMMI_PART(ClockModel, clock)
  RUMMI_PART(ChatModel, chat)
  RUMMI_PART(ScoreModel, scores)
  RUMMI_PART(InviteModel, invite)
  RUMMI_PART(PreferencesModel, preferences)
  RUMMI_ROWS(play::SeatRow, seats)
  RUMMI_SHOWN(QVariantList, seatList, status_.seats)
  RUMMI_SHOWN(QVariantList, levels, play::level_rows())
  RUMMI_SHOWN(QString, clubNote, status_.club_note)
  RUMMI_SHOWN(bool, overDays, status_.over_days)
  RUMMI_SHOWN(bool, offersDays, status_.offers_days)
  RUMMI_SHOWN(QVariantList, pauseActions, status_.pause_actions)
  RUMMI_SHOWN(QVariantList, paceActions, status_.pace_actions)
  RUMMI_SHOWN(QString, invitations, status_.invitations)
  RUMMI_SHOWN(QString, code, status_.code)
  RUMMI_SHOWN(int, phase, status_.phase)
  RUMMI_SHOWN(int, pause, status_.pause)
  RUMMI_SHOWN(QString, pauseStory, status_.pause_story)
  RUMMI_SHOWN(bool, online, outage_.empty())
  RUMMI_SHOWN(QString, outage, outage_)
  RUMMI_SHOWN(bool, seated, status_.seated)
  RUMMI_SHOWN(bool, hosting, status_.hosting)
  RUMMI_SHOWN(QString, hostName, status_.host_name)
  RUMMI_SHOWN(bool, spectatorsAllowed, status_.spectators_allowed)
  RUMMI_SHOWN(bool, hintsAllowed, status_.hints_allowed)
  RUMMI_SHOWN(QString, spectatorNames, status_.spectator_names)
  RUMMI_SHOWN(bool, tilesHidden, status_.tiles_hidden)
  RUMMI_SHOWN(int, mover, status_.mover)
  RUMMI_SHOWN(QString, roundTitle, status_.round_title)
  RUMMI_SHOWN(int, pool, status_.pool)
  RUMMI_SHOWN(bool, answered, status_.answered)
  RUMMI_SHOWN(QString, readyNews, status_.ready_news)
  RUMMI_SHOWN(QString, leagueMove, status_.league_move)
  RUMMI_SHOWN(QString, dealVerdict, status_.deal_verdict)
  RUMMI_SHOWN(bool, dealBroken, status_.deal_broken)
  RUMMI_SHOWN(QVariantMap, offer, status_.offer)
  RUMMI_SHOWN(QString, bestPlay, status_.best_play)
  RUMMI_SHOWN(QVariantList, bestSets, status_.best_sets)

  /// With no connection, it is in no room.
  void attach(Connection* connection);
  const play::RoomView& view() const { return room_.view(); }
  /// Whether to close this window would take the server away from other people.
  bool othersDepend() const;
  void setNextMatch(std::function<play::Text()> nextMatch) { room_.next_match = std::move(nextMatch); }
  void setVisible(bool visible) {
    act([&] { room_.set_visible(visible); });
  }

  Q_INVOKABLE void addComputer() { room_.add_computer(); }
  Q_INVOKABLE void setLevel(int seat, int level) {
    act([&] { room_.set_level(seat, level); });
  }
  Q_INVOKABLE void allowHints(bool allowed) { room_.send(play::request::AllowHints{allowed}); }
  /// One of a seat's actions, or of the offer's.
  Q_INVOKABLE void perform(const QVariantMap& action);
  Q_INVOKABLE void closeOffer() {
    act([&] { room_.close_offer(); });
  }
  Q_INVOKABLE void allowSpectators(bool allowed) { room_.send(play::request::AllowSpectators{allowed}); }
  Q_INVOKABLE void start() { room_.send(play::request::StartMatch{}); }
  Q_INVOKABLE void sayReady() { room_.say_ready(); }
  Q_INVOKABLE void setPaused(bool paused) { room_.set_paused(paused); }
  Q_INVOKABLE void lookAway(bool away) { room_.look_away(away); }
  Q_INVOKABLE void stopWaiting() { room_.send(play::request::StopWaiting{}); }
  Q_INVOKABLE void abandonMatch() { room_.send(play::request::AbandonMatch{}); }

 private:
  void followClub();
  void refresh() override;
  void send(const play::Request& request, OnReply onReply) override;
  void send_once(const play::Request& request) override;

  play::Room room_;
  Connection* connection_ = nullptr;
  /// The club whose page this connection has asked for; 0 for none.
  std::uint32_t followed_ = 0;
  play::RoomStatus status_;
  play::Text outage_;
};

}  // namespace rummi::client
