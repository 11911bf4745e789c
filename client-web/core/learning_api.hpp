#pragma once

// What the page can ask about the rule book, the tutorial and puzzles.

#include "core/page.hpp"
#include "play/learn/puzzle_diary.hpp"
#include "play/learn/rule_book.hpp"

namespace rummi::web {

void list_learning_api(auto& add) {
  add("ruleBook()", [] { return play::rule_book(); });
  add("beginTutorial(lesson)", [](int lesson) { page().tutorial.begin(lesson); });
  add("stopTutorial()", [] { page().tutorial.stop(); });
  add("tutorial()", [] { return page().tutorial.status(); });
  add("tutorialClock()", [] { return page().tutorial.clock().face(); });
  add("finishLesson()", [] { page().tutorial.done(); });
  add("drawInLesson()", [] { page().tutorial.draw(); });
  add("skipLessons(steps)", [](int steps) { page().tutorial.skip(steps); });
}

void list_puzzle_api(auto& add) {
  add("puzzle()", [] { return page().puzzles.status(); });
  add("openDaily(today)", [](int today) { page().puzzles.open_daily(today); });
  add("practise(harder)", [](int harder) { page().puzzles.practise(harder); });
  add("practiseAgain()", [] { page().puzzles.practise_again(); });
  add("openMissed(matches)", [](const std::vector<play::PastMatch>& matches) { page().puzzles.open_missed(matches); });
  add("matchesSearchedForMisses()", [] { return play::kMatchesSearchedForMisses; });
  add("anotherPuzzle()", [] { page().puzzles.another(); });
  add("keepPuzzle()", [] { page().puzzles.keep_progress(); });
  add("stopPuzzle()", [] { page().puzzles.stop(); });
  add("finishPuzzle()", [] { page().puzzles.done(); });
  add("puzzleHint()", [] { page().puzzles.next_hint(); });
  add("puzzleTeaser(today)", [](int today) { return play::puzzle_teaser(browser(), today); });
  add("reportPuzzle(today)", [](int today) {
    if (const auto solution = play::solution_to_report(browser(), today)) page().session.send(*solution, {});
  });
}

}  // namespace rummi::web
