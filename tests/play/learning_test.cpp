#include <gtest/gtest.h>

#include "fake_device.hpp"
#include "play/history/replay.hpp"
#include "play/learn/rule_book.hpp"
#include "play/learn/tutorial.hpp"

namespace rummi::test {

TEST(TutorialWithNoWindow, PassesALessonOnlyWhenItIsSolved) {
  FakeClock clock;
  FakeDevice device(clock);
  play::Tutorial tutorial(device);
  Pointer pointer(device, tutorial.table());
  tutorial.begin();
  tutorial.draw();
  EXPECT_EQ(device.last(play::Cue::Kind::refused), "tutorial.try_laying");
  pointer.lay("R4 R5 R6");
  EXPECT_TRUE(tutorial.status().solved);
  tutorial.done();
  EXPECT_EQ(tutorial.status().lesson, 2);
}

TEST(RuleBook, HasTheJudgeMarkItsPictures) {
  std::string signs;
  const std::vector<play::RuleSection> book = play::rule_book();
  for (const play::Picture& picture : book.at(1).pictures) signs += picture.sign;
  EXPECT_EQ(signs, "✓✓✗✗");
}

TEST(ReplayWithNoWindow, MarksAMissedOpeningAndJudgesATryAtIt) {
  FakeClock clock;
  FakeDevice device(clock);
  play::Replay replay(device);
  Pointer pointer(device, replay.table());
  const game::Turn draw{.seat = game::Seat{}, .ending = game::Ending::draw, .drawn = 1};
  replay.open({{.players = {{"Ana"}, {"Beto"}}, .rounds = {{}}}, {{rigged_deal({"Y11 Y12 Y13 B1", ""}), {draw}}}},
              game::Seat{}, 0);
  replay.next_moment();
  EXPECT_EQ(outline(replay.story().turns.at(0).moment), "replay.could_open");
  replay.try_it();
  pointer.lay("Y11 Y12 Y13");
  replay.done();
  EXPECT_TRUE(device.last(play::Cue::Kind::judged).starts_with("replay.not_most(3, "));
  replay.watch();
  EXPECT_EQ(pointer.table(), "");
}

}  // namespace rummi::test
