#pragma once

#include "history/history_sync.hpp"
#include "play/learn/puzzle_diary.hpp"
#include "play/learn/puzzles.hpp"
#include "table/board_model.hpp"

namespace rummi::client {

class PuzzleModel : public ViewModel {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("App has it")

 public:
  PuzzleModel(DesktopDevice& device, HistorySync& sync, QObject* parent);

  RUMMI_PART(BoardModel, board)
  RUMMI_SHOWN(QString, teaser, teaser_)
  /// One of `kinds`.
  RUMMI_SHOWN(int, kind, status_.kind)
  RUMMI_SHOWN(QList<QString>, kinds, status_.kinds)
  RUMMI_SHOWN(bool, practising, status_.kind == play::PuzzleKind::practice)
  RUMMI_SHOWN(QString, title, status_.title)
  RUMMI_SHOWN(QString, text, status_.text)
  RUMMI_SHOWN(QString, prompt, status_.prompt)
  RUMMI_SHOWN(bool, complete, status_.complete)
  RUMMI_SHOWN(QString, result, status_.result)
  RUMMI_SHOWN(QString, hintLabel, status_.hint_label)
  RUMMI_SHOWN(bool, hintAvailable, status_.hint_available)
  RUMMI_SHOWN(bool, hasEasier, status_.has_easier)
  RUMMI_SHOWN(bool, hasHarder, status_.has_harder)
  RUMMI_SHOWN(bool, hasAnother, status_.has_another)

  Q_INVOKABLE void open(int kind);
  Q_INVOKABLE void practise(int harder) {
    matchesSearched_.reset();
    act([&] { puzzles_.practise(harder); });
  }
  void drill(int technique) {
    act([&] { puzzles_.drill(technique); });
  }
  Q_INVOKABLE void another() {
    matchesSearched_.reset();
    act([&] { puzzles_.another(); });
  }
  Q_INVOKABLE void nextHint() {
    matchesSearched_.reset();
    act([&] { puzzles_.next_hint(); });
  }
  Q_INVOKABLE void done();
  void stop() {
    matchesSearched_.reset();
    act([&] { puzzles_.stop(); });
  }

 Q_SIGNALS:
  void solvedToday();

 private:
  void refresh() override;

  HistorySync& sync_;
  play::Puzzles puzzles_;
  play::PuzzleStatus status_;
  play::Text teaser_;
  /// How many the archive held for the missed ways on show, until the servers answer or the player goes on.
  std::optional<std::size_t> matchesSearched_;
};

}  // namespace rummi::client
