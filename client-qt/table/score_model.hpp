#pragma once

#include "device/view_model.hpp"
#include "play/room/score_table.hpp"

namespace rummi::client {

class ScoreModel : public ViewModel {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("RoomModel and HistoryModel have one each")

 public:
  ScoreModel(DesktopDevice& device, play::ScoreTable& scores, QObject* parent)
      : ViewModel(device, parent), scores_(scores) {}

  RUMMI_ROWS(play::ScoreRow, players)
  RUMMI_SHOWN(int, rounds, status_.rounds)
  RUMMI_SHOWN(int, chosenRound, status_.chosen_round)
  RUMMI_SHOWN(QString, roundOutcome, status_.round_outcome)
  RUMMI_SHOWN(QString, matchOutcome, status_.match_outcome)
  RUMMI_SHOWN(QString, winnerWords, status_.winner_words)
  RUMMI_SHOWN(QString, ownResult, status_.own_result)
  RUMMI_SHOWN(QString, scoringNote, status_.scoring_note)
  RUMMI_SHOWN(bool, hasReplay, status_.has_replay)

  Q_INVOKABLE void chooseRound(int round) {
    act([&] { scores_.choose_round(round); });
  }

 private:
  void refresh() override {
    if (!takeIn(revision_, scores_.revision())) return;
    status_ = scores_.status();
    players->show(status_.players, catalogue());
  }

  play::ScoreTable& scores_;
  int revision_ = 0;
  play::ScoreStatus status_;
};

}  // namespace rummi::client
