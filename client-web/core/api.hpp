#pragma once

// What TypeScript can call. Each function is listed once, with the names of its parameters: exports.cpp makes a table
// of them, and describe/main.cpp writes their TypeScript.

#include "core/agenda_api.hpp"
#include "core/board_api.hpp"
#include "core/club_api.hpp"
#include "core/history_api.hpp"
#include "core/learning_api.hpp"
#include "core/room_api.hpp"
#include "core/session_api.hpp"
#include "core/settings_api.hpp"

namespace rummi::web {

void list_api(auto&& add) {
  list_board_api(add);
  list_tile_api(add);
  list_settings_api(add);
  list_form_api(add);
  list_session_api(add);
  list_entrance_api(add);
  list_news_api(add);
  list_table_api(add);
  list_company_api(add);
  list_history_api(add);
  list_learning_api(add);
  list_puzzle_api(add);
  list_club_api(add);
  list_agenda_api(add);
}

}  // namespace rummi::web
