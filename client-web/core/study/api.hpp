// The module for history, lessons and puzzles. It is fetched when one of them is opened.
#pragma once

#include "core/board_api.hpp"
#include "core/study/history_api.hpp"
#include "core/study/learning_api.hpp"

namespace rummi::web {

void list_study_api(auto&& add) {
  list_board_api(add);
  list_history_api(add);
  list_learning_api(add);
  list_puzzle_api(add);
}

}  // namespace rummi::web
