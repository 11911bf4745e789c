#pragma once

#include "core/browser.hpp"
#include "core/study/table_host.hpp"
#include "play/history/improvement.hpp"
#include "play/history/replay.hpp"
#include "play/learn/puzzles.hpp"
#include "play/learn/tutorial.hpp"
#include "play/room/score_table.hpp"
#include "play/score/table_clock.hpp"
#include "play/table/table_input.hpp"

namespace rummi::web {

inline void review_in_worker(const play::ReviewTask& task, const std::function<void(review::MatchReview)>& done) {
  call_host("review", task, done);
}

struct Study {
  play::Tutorial tutorial{browser()};
  play::Replay replay{browser(), review_in_worker};
  play::Improvement progress{browser(), review_in_worker};
  play::Puzzles puzzles{browser()};
  play::ScoreTable past_scores;
  std::optional<TableHost> own;
  play::TableClock table_clock{browser()};
  /// In the order of Board.
  std::array<play::TableInput, 3> inputs{
      {{browser(), tutorial.table()}, {browser(), replay.table()}, {browser(), puzzles.table()}}};
};

Study& study();

}  // namespace rummi::web
