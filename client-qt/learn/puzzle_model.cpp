#include "learn/puzzle_model.hpp"

#include "history/match_fetch.hpp"

namespace rummi::client {

PuzzleModel::PuzzleModel(DesktopDevice& device, HistorySync& sync, QObject* parent)
    : ViewModel(device, parent), sync_(sync), puzzles_(device) {
  board = new BoardModel(device, puzzles_.table(), this);
}

void PuzzleModel::open(int kind) {
  act([&] {
    switch (static_cast<play::PuzzleKind>(kind)) {
      case play::PuzzleKind::daily: return puzzles_.open_daily(today());
      case play::PuzzleKind::practice: return puzzles_.practise(0);
      case play::PuzzleKind::missed: return puzzles_.open_missed(recentMatches());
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

std::vector<play::PastMatch> PuzzleModel::recentMatches() {
  sync_.fetchAll();
  std::vector<play::PastMatch> matches;
  for (const MatchArchive::Entry& entry : sync_.archive().entries()) {
    const auto kept = sync_.archive().read(entry);
    if (auto match = kept ? replayedIfSound(*kept) : std::nullopt) matches.push_back(*std::move(match));
    if (matches.size() == play::kMatchesSearchedForMisses) break;
  }
  return matches;
}

}  // namespace rummi::client
