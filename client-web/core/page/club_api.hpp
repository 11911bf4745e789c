#pragma once

// What the page can ask about a club.

#include "core/page/page.hpp"
#include "play/club/calendar.hpp"
#include "play/club/club_status.hpp"
#include "play/club/news_card.hpp"
#include "play/learn/puzzle_diary.hpp"
#include "play/room/sharing.hpp"

namespace rummi::web {

void list_club_api(auto& add) {
  using Club = const play::ClubView&;
  add("club(club, today)", [](Club club, int today) { return play::status_of(club, today); });
  add("league(league, club)", [](const play::League& league, Club club) { return play::league_status(league, club); });
  add("standingWords(club)", [](const play::ClubName& club) { return play::standing_words(club.role); });
  add("nextNews(news, playing)",
      [](const std::vector<play::ClubNews>& news, bool playing) { return play::next_card(news, playing); });
  add("showClubRules(club)", [](Club club) { page().club_rules.show(club.rules, club.rules.title); });
  add("calendar(club, title, origin, now)", [](Club club, Words title, Words origin, std::int64_t now) {
    return play::calendar_file(club, title, origin, now);
  });
  add("puzzleTeaser(today)", [](int today) { return play::puzzle_teaser(browser(), today); });
  add("reportPuzzle(today)", [](int today) {
    if (const auto solution = play::solution_to_report(browser(), today)) page().session.send(*solution, {});
  });
  add("addressWarning(sharing)", [](const play::Sharing& sharing) { return play::warning_of_address(sharing, false); });
}

}  // namespace rummi::web
