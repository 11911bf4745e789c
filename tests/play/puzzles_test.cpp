#include "play/learn/puzzles.hpp"

#include <gmock/gmock.h>

#include "fake_device.hpp"
#include "play/learn/puzzle_diary.hpp"

namespace rummi::test {

class PuzzlesWithNoWindow : public testing::Test {
 protected:
  static constexpr puzzle::Day kMonday = 20'808;

  void solve_by_hints() {
    while (puzzles_.status().hint_available) puzzles_.next_hint();
    puzzles_.done();
  }

  FakeClock clock_;
  FakeDevice device_{clock_};
  play::Puzzles puzzles_{device_};
  Pointer pointer_{device_, puzzles_.table()};
};

TEST_F(PuzzlesWithNoWindow, CountARunOfDaysThatAMissedDayEnds) {
  for (const puzzle::Day day : {kMonday, kMonday + 1, kMonday + 1}) {
    puzzles_.open_daily(day);
    solve_by_hints();
  }
  EXPECT_EQ(play::run_of_days(device_, kMonday + 2), 2);
  EXPECT_EQ(play::run_of_days(device_, kMonday + 3), 0);
  EXPECT_TRUE(play::solution_to_report(device_, kMonday + 1));
}

TEST_F(PuzzlesWithNoWindow, ReportOneThatIsFinishedAfterMidnightAndDoNotGoBackADay) {
  for (const puzzle::Day day : {kMonday + 1, kMonday + 2, kMonday + 1}) {
    puzzles_.open_daily(day);
    solve_by_hints();
  }
  EXPECT_EQ(play::run_of_days(device_, kMonday + 3), 2);
  EXPECT_EQ(play::solution_to_report(device_, kMonday + 3).value().day, kMonday + 2);
  EXPECT_FALSE(play::solution_to_report(device_, kMonday + 4));
  puzzles_.open_daily(kMonday + 2);
  EXPECT_TRUE(outline(puzzles_.status().text).starts_with("puzzle.task(4) puzzle.solved_before(0:00, seat.hints("));
}

TEST_F(PuzzlesWithNoWindow, KeepADraftAndItsTimeAndRefuseItUntilTheRackIsEmpty) {
  puzzles_.open_daily(kMonday);
  pointer_.lay("R12 R13");
  const std::string draft = pointer_.table();
  puzzles_.done();
  EXPECT_EQ(device_.count(play::Cue::Kind::refused), 1);
  clock_.advance(std::chrono::seconds(95));
  puzzles_.practise(1);
  solve_by_hints();
  EXPECT_EQ(play::run_of_days(device_, kMonday), 0) << "practice is not the day's";

  puzzles_.open_daily(kMonday);
  EXPECT_EQ(game::tiles_of(sets(pointer_.table())), game::tiles_of(sets(draft)));
  solve_by_hints();
  EXPECT_EQ(play::last_solved(device_).value().seconds, 95);
}

TEST_F(PuzzlesWithNoWindow, OfferOnlyThePlayersOwnMissedWaysToGoOut) {
  const game::Turn draw{.seat = game::Seat{}, .ending = game::Ending::draw, .drawn = 1};
  const char* whole = "K1 K2 K3 K4 K5 K6 K7 K8 K9 K10 K11 R1 R2 R3";
  play::PastMatch match{{.players = {{"Ana"}, {"Beto"}}, .rounds = {{}}}, {{rigged_deal({whole, ""}), {draw}}}};
  match.summary.seat = game::seat_at(1);
  puzzles_.open_missed({match});
  EXPECT_EQ(outline(puzzles_.status().text), "puzzle.none_missed");
  match.summary.seat = game::Seat{};
  puzzles_.open_missed({match});
  puzzles_.next_hint();
  EXPECT_NE(outline(puzzles_.status().prompt), "puzzle.sets_marked") << "no set has to change";
  puzzles_.open_missed({match});
  pointer_.lay(whole);
  EXPECT_TRUE(puzzles_.status().complete);

  match.summary.rules = rules("family one_after_13=true joker_sets=locked");
  puzzles_.open_missed({match});
  EXPECT_THAT(outline(puzzles_.status().text), testing::EndsWith(") option.one_after_13.true.sentence"));
  match.summary.players[0].from_round = 2;
  puzzles_.open_missed({match});
  EXPECT_EQ(outline(puzzles_.status().text), "puzzle.none_missed") << "the computer played that round";
  for (const bool left : {false, true}) {
    match.summary.players[0] = {.name = "Ana", .left = left, .lent = !left};
    puzzles_.open_missed({match});
    EXPECT_EQ(outline(puzzles_.status().text), "puzzle.none_missed") << "it may have played any round";
  }
}

TEST_F(PuzzlesWithNoWindow, CountTheHintsThatWereTakenEvenAcrossAReopening) {
  puzzles_.open_daily(kMonday);
  puzzles_.next_hint();
  play::Puzzles reopened(device_);
  reopened.open_daily(kMonday);
  int hints = 1;
  for (; reopened.status().hint_available; ++hints) reopened.next_hint();
  reopened.done();
  EXPECT_EQ(play::solution_to_report(device_, kMonday).value().hints, hints);
  EXPECT_NE(outline(reopened.status().result).find("seat.hints"), std::string::npos);
}

TEST_F(PuzzlesWithNoWindow, GoOnAfterMidnightWithOneThatWasJustBegunAndKeepTheRun) {
  puzzles_.open_daily(kMonday);
  solve_by_hints();
  play::Puzzles before_midnight(device_);
  before_midnight.open_daily(kMonday + 1);
  clock_.advance(std::chrono::minutes(5));
  puzzles_.open_daily(kMonday + 2);
  EXPECT_EQ(outline(puzzles_.status().title), "puzzle.yesterdays_title");
  solve_by_hints();
  puzzles_.another();
  EXPECT_EQ(outline(puzzles_.status().title), "puzzle.title");
  solve_by_hints();
  EXPECT_EQ(play::run_of_days(device_, kMonday + 2), 3);
}

TEST_F(PuzzlesWithNoWindow, GiveTodaysWhereYesterdaysWasLeftLongAgoOrIsNotWanted) {
  puzzles_.open_daily(kMonday);
  puzzles_.stop();
  clock_.advance(std::chrono::hours(2));
  puzzles_.open_daily(kMonday + 1);
  EXPECT_EQ(outline(puzzles_.status().title), "puzzle.title");
  puzzles_.open_daily(kMonday + 2);
  EXPECT_EQ(outline(puzzles_.status().title), "puzzle.title");
}

TEST_F(PuzzlesWithNoWindow, NeverAdviseADraw) {
  puzzles_.open_daily(kMonday);
  puzzles_.done();
  EXPECT_EQ(device_.last(play::Cue::Kind::refused), "board.lay_a_tile");
}

}  // namespace rummi::test
