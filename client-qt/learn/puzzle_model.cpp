#include "learn/puzzle_model.hpp"

#include <QCoreApplication>

#include "device/today.hpp"

namespace rummi::client {

PuzzleModel::PuzzleModel(DesktopDevice& device, HistorySync& sync, QObject* parent)
    : ViewModel(device, parent), sync_(sync), puzzles_(device) {
  board = new BoardModel(device, puzzles_.table(), this);
  connect(QCoreApplication::instance(), &QCoreApplication::aboutToQuit, this, [this] { puzzles_.keep_progress(); });
  connect(&sync_, &HistorySync::changed, this, [this] {
    if (sync_.busy() || !matchesSearched_) return;
    const bool more = std::exchange(matchesSearched_, std::nullopt) != sync_.archive().entries().size();
    const bool begun = puzzles_.table().status().touched || !status_.result.empty();
    if (more && !begun) act([&] { puzzles_.open_missed(sync_.recentMatches()); });
  });
}

void PuzzleModel::open(int kind) {
  const bool missed = static_cast<play::PuzzleKind>(kind) == play::PuzzleKind::missed;
  if (missed) sync_.fetchAll();
  matchesSearched_ = missed && sync_.busy() ? std::optional(sync_.archive().entries().size()) : std::nullopt;
  act([&] {
    switch (static_cast<play::PuzzleKind>(kind)) {
      case play::PuzzleKind::daily: return puzzles_.open_daily(today());
      case play::PuzzleKind::practice: return puzzles_.practise(0);
      case play::PuzzleKind::drill: return puzzles_.drill_again();
      case play::PuzzleKind::missed: return puzzles_.open_missed(sync_.recentMatches());
    }
  });
}

void PuzzleModel::done() {
  act([&] { puzzles_.done(); });
  if (status_.kind == play::PuzzleKind::daily && !status_.result.empty()) Q_EMIT solvedToday();
}

void PuzzleModel::refresh() {
  takeIn(status_, puzzles_.status());
  takeIn(teaser_, play::puzzle_teaser(device(), today()));
}

}  // namespace rummi::client
