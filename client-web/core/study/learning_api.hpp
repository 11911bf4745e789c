#pragma once

// What the page can ask about the rule book, the tutorial and puzzles.

#include "core/study/study.hpp"
#include "play/learn/rule_book.hpp"

namespace rummi::web {

void list_learning_api(auto& add) {
  add("ruleBook()", [] { return play::rule_book(); });
  add("beginTutorial(lesson)", [](int lesson) { study().tutorial.begin(lesson); });
  add("stopTutorial()", [] { study().tutorial.stop(); });
  add("tutorial()", [] { return study().tutorial.status(); });
  add("tutorialClock()", [] { return study().tutorial.clock().face(); });
  add("finishLesson()", [] { study().tutorial.done(); });
  add("drawInLesson()", [] { study().tutorial.draw(); });
  add("skipLessons(steps)", [](int steps) { study().tutorial.skip(steps); });
}

void list_puzzle_api(auto& add) {
  add("puzzle()", [] { return study().puzzles.status(); });
  add("openDaily(today)", [](int today) { study().puzzles.open_daily(today); });
  add("practise(harder)", [](int harder) { study().puzzles.practise(harder); });
  add("practiseAgain()", [] { study().puzzles.practise_again(); });
  add("openMissed(matches)", [](const std::vector<play::PastMatch>& matches) { study().puzzles.open_missed(matches); });
  add("drill(technique)", [](int technique) { study().puzzles.drill(technique); });
  add("drillAgain()", [] { study().puzzles.drill_again(); });
  add("anotherPuzzle()", [] { study().puzzles.another(); });
  add("keepPuzzle()", [] { study().puzzles.keep_progress(); });
  add("stopPuzzle()", [] { study().puzzles.stop(); });
  add("finishPuzzle()", [] { study().puzzles.done(); });
  add("puzzleHint()", [] { study().puzzles.next_hint(); });
}

}  // namespace rummi::web
