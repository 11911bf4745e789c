#pragma once

// The functions of the module that is fetched only when it is asked for.

#include "core/shared_api.hpp"
#include "play/club/calendar.hpp"
#include "play/club/club_status.hpp"
#include "play/history/match_list.hpp"
#include "play/history/standings.hpp"
#include "play/learn/puzzle_diary.hpp"
#include "play/learn/rule_book.hpp"
#include "play/room/sharing.hpp"
#include "play/table/csv_choice.hpp"
#include "play/table/switches.hpp"
#include "play/words/avatar.hpp"
#include "play/words/language.hpp"

namespace rummi::web {

void list_settings_api(auto& add) {
  add("switches()", [] { return play::switch_rows(browser()); });
  add("choiceSettings()", [] { return play::choice_rows(browser()); });
  add("csvChoice()", [] { return play::csv_choice(browser()); });
  add("offeredLanguages(tags)", [](const std::vector<std::string>& tags) { return play::offered_languages(tags); });
  add("pictures()", [] { return play::picture_choices(); });
  add("colourNames()", [] { return play::colour_names(); });
}

void list_past_api(auto& add) {
  using Sheet = const play::ScoreSheet&;
  add("matchRow(match, own)", [](Sheet sheet, bool own) { return play::match_row(sheet, own); });
  add("rulesChoices()", [] { return play::rules_choices(); });
  add("hasRules(match, choice)", [](Sheet sheet, int choice) { return play::has_rules(sheet, choice); });
  add("hasName(names, typed)",
      [](const std::vector<std::string>& names, Words typed) { return play::has_name(names, typed); });
  add("stepMonth(months, from, older)", [](const std::vector<int>& months, std::optional<int> from, bool older) {
    return play::step_month(months, from, older);
  });
  add("showPastScores(match, own)",
      [](Sheet sheet, bool own) { extras().past_scores.show(sheet, own ? std::optional(sheet.seat) : std::nullopt); });
  add("pastScores()", [] { return extras().past_scores.status(); });
  add("choosePastRound(round)", [](int round) { extras().past_scores.choose_round(round); });
  add("standings(all, assisted)",
      [](const std::vector<play::Standing>& all, bool assisted) { return play::standing_rows(all, assisted); });
  add("openReplay(match, rounds, own, round)",
      [](Sheet sheet, std::vector<play::PastRound> rounds, bool own, int round) {
        extras().replay.open({sheet, std::move(rounds)}, own ? std::optional(sheet.seat) : std::nullopt, round);
      });
  add("replay()", [] { return extras().replay.status(); });
  add("storyRevision()", [] { return extras().replay.story_revision(); });
  add("story()", [] { return extras().replay.story(); });
  add("showRound(round)", [](int round) { extras().replay.show_round(round); });
  add("jumpTo(step)", [](int step) { extras().replay.jump_to(step); });
  add("setPlaying(playing)", [](bool playing) { extras().replay.set_playing(playing); });
  add("viewFrom(seat)", [](int seat) { extras().replay.view_from(seat); });
  add("advance(by)", [](int by) { extras().replay.advance(by); });
  add("nextMoment()", [] { extras().replay.next_moment(); });
  add("showPlay()", [] { extras().replay.show_play(); });
  add("tryIt()", [] { extras().replay.try_it(); });
  add("finishTry()", [] { extras().replay.done(); });
  add("watch()", [] { extras().replay.watch(); });
}

void list_learning_api(auto& add) {
  add("ruleBook()", [] { return play::rule_book(); });
  add("beginTutorial(lesson)", [](int lesson) { extras().tutorial.begin(lesson); });
  add("stopTutorial()", [] { extras().tutorial.stop(); });
  add("tutorial()", [] { return extras().tutorial.status(); });
  add("tutorialClock()", [] { return extras().tutorial.clock().face(); });
  add("finishLesson()", [] { extras().tutorial.done(); });
  add("drawInLesson()", [] { extras().tutorial.draw(); });
  add("skipLessons(steps)", [](int steps) { extras().tutorial.skip(steps); });
}

void list_puzzle_api(auto& add) {
  add("puzzle()", [] { return extras().puzzles.status(); });
  add("openDaily(today)", [](int today) { extras().puzzles.open_daily(today); });
  add("practise(harder)", [](int harder) { extras().puzzles.practise(harder); });
  add("practiseAgain()", [] { extras().puzzles.practise_again(); });
  add("openMissed(matches)",
      [](const std::vector<play::PastMatch>& matches) { extras().puzzles.open_missed(matches); });
  add("matchesSearchedForMisses()", [] { return play::kMatchesSearchedForMisses; });
  add("anotherPuzzle()", [] { extras().puzzles.another(); });
  add("keepPuzzle()", [] { extras().puzzles.keep_progress(); });
  add("stopPuzzle()", [] { extras().puzzles.stop(); });
  add("finishPuzzle()", [] { extras().puzzles.done(); });
  add("puzzleHint()", [] { extras().puzzles.next_hint(); });
  add("puzzleTeaser(today)", [](int today) { return play::puzzle_teaser(browser(), today); });
  add("reportPuzzle(today)", [](int today) {
    if (const auto solution = play::solution_to_report(browser(), today)) browser().send(*solution, [](const auto&) {});
  });
}

void list_club_api(auto& add) {
  using Club = const ClubPage&;
  add("club(page, today)", [](Club page, int today) { return play::status_of(page.view, today); });
  add("league(league, page)",
      [](const play::League& league, Club page) { return play::league_status(league, page.view); });
  add("showClubRules(page)", [](Club page) { extras().club_rules.show(page.view.rules, page.rules.title); });
  add("calendar(page, title, origin, now)", [](Club page, Words title, Words origin, std::int64_t now) {
    return play::calendar_file(page.view, title, origin, now);
  });
  add("addressWarning(sharing)", [](const play::Sharing& sharing) { return play::warning_of_address(sharing, false); });
}

void list_extras_api(auto&& add) {
  list_board_api<Extras>(add);
  list_form_api<Extras>(add);
  list_settings_api(add);
  list_past_api(add);
  list_learning_api(add);
  list_puzzle_api(add);
  list_club_api(add);
}

}  // namespace rummi::web
