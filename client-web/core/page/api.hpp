#pragma once

// The module that every visit needs.

#include "core/board_api.hpp"
#include "core/page/agenda_api.hpp"
#include "core/page/club_api.hpp"
#include "core/page/room_api.hpp"
#include "core/page/session_api.hpp"
#include "core/page/settings_api.hpp"

namespace rummi::web {

void list_page_api(auto&& add) {
  list_board_api(add);
  list_tile_api(add);
  list_settings_api(add);
  list_form_api(add);
  list_session_api(add);
  list_entrance_api(add);
  list_news_api(add);
  list_table_api(add);
  list_company_api(add);
  list_club_api(add);
  list_agenda_api(add);
}

}  // namespace rummi::web
