// What the page can ask about a table with real tiles.
#pragma once

#include "core/study/study.hpp"
#include "play/room/room.hpp"
#include "play/score/ruling.hpp"

namespace rummi::web {

void list_score_api(auto& add) {
  add("scoredSheet(sheet)", [](const play::Sheet& sheet) {
    play::ScoreSheet scores = play::scored(sheet);
    for (play::Player& player : scores.players) {
      if (player.name == browser().recall("name")) player.look = play::own_look(browser());
    }
    return scores;
  });
  add("troubleWithRacks(round)", [](const game::RoundResult& round) { return play::trouble_with_racks(round); });
  add("rackWorth(rack, rules)",
      [](const game::Tiles& rack, const game::Rules& rules) { return game::rack_worth(rack, rules); });
  add("rulingOnSet(rules, set)",
      [](const game::Rules& rules, const game::Tiles& set) { return play::ruling_on_set(rules, set); });
  add("rulingOnTurn(rules, opened, before, after)",
      [](const game::Rules& rules, bool opened, const game::Sets& before, const game::Sets& after) {
        return play::ruling_on_turn(rules, opened, before, after);
      });
  add("setTableClock(sheet)", [](const play::Sheet& sheet) { study().table_clock.set(sheet); });
  add("chooseNextStarter()", [] { study().table_clock.choose_next(); });
  add("tapTableClock()", [] { study().table_clock.tap(); });
  add("pauseTableClock()", [] { study().table_clock.pause(); });
  add("tableClock()", [] { return study().table_clock.status(); });
}

}  // namespace rummi::web
