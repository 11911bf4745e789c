#include <gtest/gtest.h>

#include "fake_device.hpp"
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

}  // namespace rummi::test
