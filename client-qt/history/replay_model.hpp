#pragma once

#include "device/view_model.hpp"
#include "play/history/improvement.hpp"
#include "play/history/replay.hpp"
#include "table/board_model.hpp"

namespace rummi::client {

class ReplayModel : public ViewModel {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("App has it")

 public:
  // In the order of play::ReplayMode.
  enum Mode { Summary, Watching, ShowingPlay, Trying };
  Q_ENUM(Mode)

  ReplayModel(DesktopDevice& device, QObject* parent)
      : ViewModel(device, parent), replay_(device, device.reviewer()), progress_(device, device.reviewer()) {
    board = new BoardModel(device, replay_.table(), this);
  }

  RUMMI_PART(BoardModel, board)
  RUMMI_ROWS(play::PastRackRow, seats)
  RUMMI_ROWS(play::PastTurnRow, turns)
  RUMMI_ROWS(play::CurveRow, curves)
  RUMMI_ROWS(play::MomentRow, moments)
  RUMMI_SHOWN(QVariantMap, summary, summary_)
  RUMMI_SHOWN(QVariantMap, progress, progressStatus_)
  RUMMI_SHOWN(int, highestWorth, highestWorth_)
  RUMMI_SHOWN(int, round, status_.round)
  RUMMI_SHOWN(int, rounds, status_.rounds)
  RUMMI_SHOWN(int, step, status_.step)
  RUMMI_SHOWN(int, steps, status_.steps)
  RUMMI_SHOWN(bool, playing, status_.playing)
  RUMMI_SHOWN(int, seat, status_.seat)
  RUMMI_SHOWN(int, mode, status_.mode)
  RUMMI_SHOWN(QString, prompt, status_.prompt)
  RUMMI_SHOWN(QString, title, status_.title)
  RUMMI_SHOWN(QString, caption, status_.caption)
  RUMMI_SHOWN(QString, otherPlay, status_.other_play)
  RUMMI_SHOWN(QString, practiseLabel, status_.practise_label)
  RUMMI_SHOWN(int, technique, status_.technique)
  RUMMI_SHOWN(QString, comparison, status_.comparison)
  RUMMI_SHOWN(bool, hadPlay, status_.had_play)
  RUMMI_SHOWN(bool, hasMoveBefore, status_.has_move_before)
  RUMMI_SHOWN(bool, hasMoveAfter, status_.has_move_after)

  /// `recent` are the user's latest matches, which may not have this one yet.
  void open(const play::PastMatch& match, std::optional<game::Seat> ownSeat, int round,
            const std::vector<play::PastMatch>& recent) {
    act([&] {
      replay_.open(match, ownSeat, round);
      if (ownSeat == match.summary.seat) progress_.add(match);
      for (const play::PastMatch& each : recent) progress_.add(each);
    });
  }
  bool goBack() {
    bool stays = false;
    act([&] { stays = replay_.go_back(); });
    return stays;
  }
  Q_INVOKABLE void openMoment(int number, bool answered) {
    act([&] { replay_.open_moment(number, answered); });
  }
  Q_INVOKABLE void showOtherPlay() {
    act([&] { replay_.show_other_play(); });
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
      const play::RoundStory story = replay_.story();
      turns->show(story.turns, catalogue());
      curves->show(story.curves, catalogue());
      highestWorth_ = story.highest_worth;
      summary_ = replay_.summary();
      moments->show(summary_.moments, catalogue());
    }
    if (takeIn(progressRevision_, progress_.revision())) progressStatus_ = progress_.status();
    if (takeIn(status_, replay_.status())) seats->show(status_.seats, catalogue());
  }

  play::Replay replay_;
  play::Improvement progress_;
  int storyRevision_ = 0;
  int progressRevision_ = 0;
  int highestWorth_ = 1;
  play::Summary summary_;
  play::ImprovementStatus progressStatus_;
  play::ReplayStatus status_;
};

}  // namespace rummi::client
