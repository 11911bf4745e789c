#pragma once

#include "device/view_model.hpp"
#include "play/history/replay.hpp"
#include "table/board_model.hpp"

namespace rummi::client {

class ReplayModel : public ViewModel {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("App has it")

 public:
  // In the order of play::ReplayMode.
  enum Mode { Watching, ShowingPlay, Trying };
  Q_ENUM(Mode)

  ReplayModel(DesktopDevice& device, QObject* parent) : ViewModel(device, parent), replay_(device) {
    board = new BoardModel(device, replay_.table(), this);
  }

  RUMMI_PART(BoardModel, board)
  RUMMI_ROWS(play::PastRackRow, seats)
  RUMMI_ROWS(play::PastTurnRow, turns)
  RUMMI_ROWS(play::CurveRow, curves)
  RUMMI_SHOWN(int, highestWorth, replay_.story().highest_worth)
  RUMMI_SHOWN(int, round, status_.round)
  RUMMI_SHOWN(int, rounds, status_.rounds)
  RUMMI_SHOWN(int, step, status_.step)
  RUMMI_SHOWN(int, steps, status_.steps)
  RUMMI_SHOWN(bool, playing, status_.playing)
  RUMMI_SHOWN(int, seat, status_.seat)
  RUMMI_SHOWN(int, mode, status_.mode)
  RUMMI_SHOWN(QString, prompt, status_.prompt)
  RUMMI_SHOWN(QString, news, status_.news)
  RUMMI_SHOWN(QString, comparison, status_.comparison)
  RUMMI_SHOWN(bool, hadPlay, status_.had_play)
  RUMMI_SHOWN(bool, hasMoveBefore, status_.has_move_before)
  RUMMI_SHOWN(bool, hasMoveAfter, status_.has_move_after)

  void open(play::PastMatch match, std::optional<game::Seat> ownSeat, int round) {
    act([&] { replay_.open(std::move(match), ownSeat, round); });
  }
  Q_INVOKABLE void showRound(int round) {
    act([&] { replay_.show_round(round); });
  }
  Q_INVOKABLE void jumpTo(int step) {
    act([&] { replay_.jump_to(step); });
  }
  Q_INVOKABLE void setPlaying(bool playing) {
    act([&] { replay_.set_playing(playing); });
  }
  Q_INVOKABLE void viewFrom(int seat) {
    act([&] { replay_.view_from(seat); });
  }
  Q_INVOKABLE void advance(int by) {
    act([&] { replay_.advance(by); });
  }
  Q_INVOKABLE void nextMoment() {
    act([&] { replay_.next_moment(); });
  }
  Q_INVOKABLE void showPlay() {
    act([&] { replay_.show_play(); });
  }
  Q_INVOKABLE void tryIt() {
    act([&] { replay_.try_it(); });
  }
  Q_INVOKABLE void done() {
    act([&] { replay_.done(); });
  }
  Q_INVOKABLE void watch() {
    act([&] { replay_.watch(); });
  }

 private:
  void refresh() override {
    if (takeIn(storyRevision_, replay_.story_revision())) {
      turns->show(replay_.story().turns, catalogue());
      curves->show(replay_.story().curves, catalogue());
    }
    if (takeIn(status_, replay_.status())) seats->show(status_.seats, catalogue());
  }

  play::Replay replay_;
  int storyRevision_ = 0;
  play::ReplayStatus status_;
};

}  // namespace rummi::client
