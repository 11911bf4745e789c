// What the page can ask about the player's matches, and about notices.

#pragma once

#include "core/page/page.hpp"
#include "play/player/notice_switches.hpp"
#include "play/words/notice_words.hpp"

namespace rummi::web {

void list_agenda_api(auto& add) {
  add("agenda()", [] { return page().agenda.rows(); });
  add("nextMatch()", [] { return page().agenda.next(); });
  add("turnsDue()", [] { return page().agenda.turns_due(); });
  add("noticeWords(notice)", [](const play::Notice& notice) { return play::words_of(notice); });
  add("noticeSwitches()", [] { return play::notice_switches(browser()); });
  add("mutedNotices()", [] { return play::muted_notices(browser()); });
  add("setVisible(visible)", [](bool visible) { page().room.set_visible(visible); });
}

}  // namespace rummi::web
