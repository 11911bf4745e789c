// The module for all that needs no server: the computer, real tiles, history, lessons and puzzles. It is fetched later.
#pragma once

#include "core/board_api.hpp"
#include "core/study/history_api.hpp"
#include "core/study/learning_api.hpp"
#include "core/study/record_api.hpp"
#include "core/study/score_api.hpp"
#include "core/study/table_api.hpp"

namespace rummi::web {

void list_study_api(auto&& add) {
  list_board_api(add);
  list_history_api(add);
  list_review_api(add);
  list_record_api(add);
  list_learning_api(add);
  list_puzzle_api(add);
  list_own_table_api(add);
  list_thinking_api(add);
  list_score_api(add);
}

}  // namespace rummi::web
