#include <gmock/gmock.h>

#include "fake_device.hpp"
#include "play/history/improvement.hpp"
#include "play/history/replay.hpp"
#include "play/learn/puzzles.hpp"
#include "play/table/hint.hpp"

namespace rummi::test {
namespace {

using namespace std::chrono_literals;

/// Ana opens, and then draws although she could borrow the yellow 13 and go out. Beto goes out.
play::PastMatch missed_way_out(std::int64_t ended_at = 1000) {
  game::Match match{rules("family rounds=1"), 2};
  play::PastRound round{rigged_deal(
      {"K1 K2 K3 K4 K5 K6 K7 K8 K9 K10 K11 K12 R13 B13", "Y6 Y7 Y8 Y9 Y10 Y11 Y12 Y13 B1 B2 B3 B4 B5 B6"}, "R1")};
  game::fold(match, round.deal);
  const auto play = [&](game::Ending ending, const char* table) {
    const game::TableChange change =
        *table == 0 ? game::TableChange{} : game::change_to(match.round.table, sets(table));
    round.turns.push_back(*game::apply(match, match.round.mover, match.turn, {ending, change}));
    game::fold(match, round.turns.back());
  };
  play(game::Ending::done, "K1 K2 K3 K4 K5 K6 K7 K8 K9 K10 K11 K12");
  play(game::Ending::done, "K1 K2 K3 K4 K5 K6 K7 K8 K9 K10 K11 K12 | Y6 Y7 Y8 Y9 Y10 Y11 Y12 Y13");
  play(game::Ending::draw, "");
  play(game::Ending::done, "K1 K2 K3 K4 K5 K6 K7 K8 K9 K10 K11 K12 | Y6 Y7 Y8 Y9 Y10 Y11 Y12 Y13 | B1 B2 B3 B4 B5 B6");
  return {{.ended_at = ended_at, .rules = match.rules, .players = {{"Ana"}, {"Beto"}}, .rounds = match.results},
          {round}};
}

}  // namespace

class Reviewing : public testing::Test {
 protected:
  void think() { clock_.advance(1ms); }

  FakeClock clock_;
  FakeDevice device_{clock_};
  play::Reviewer reviewer_ = [this](const play::ReviewTask& task,
                                    const std::function<void(review::MatchReview)>& done) {
    device_.after({}, [task, done] { done(task.run()); });
  };
  play::Replay replay_{device_, reviewer_};
  Pointer pointer_{device_, replay_.table()};
};

TEST_F(Reviewing, OpensOnASummaryThatFillsInOnceTheReviewHasCome) {
  replay_.open(missed_way_out(), game::Seat{}, 0);
  EXPECT_EQ(replay_.status().mode, play::ReplayMode::summary);
  EXPECT_EQ(outline(replay_.summary().note), "review.working");
  think();
  const play::Summary summary = replay_.summary();
  ASSERT_EQ(summary.moments.size(), 1);
  EXPECT_EQ(outline(summary.moments[0].title), "replay.could_go_out");
  EXPECT_THAT(outline(summary.moments[0].cost), testing::StartsWith("review.cost_exact(27, "));
  EXPECT_THAT(summary.praise, testing::Contains(testing::ResultOf(outline, "review.largest(12, 1)")));
  EXPECT_FALSE(replay_.go_back());
}

TEST_F(Reviewing, AMomentIsTriedBeforeItsTechniqueIsNamed) {
  replay_.open(missed_way_out(), game::Seat{}, 0);
  think();
  replay_.open_moment(0, false);
  EXPECT_EQ(outline(replay_.status().prompt), "review.task_out");
  EXPECT_THAT(outline(replay_.status().caption), testing::StartsWith("replay.own_rack(Ana) · replay.turn_of("));
  EXPECT_TRUE(replay_.status().practise_label.empty());

  replay_.show_play();
  EXPECT_EQ(outline(replay_.status().practise_label), "review.practise(technique.name.borrow)");
  while (replay_.status().has_move_after) replay_.advance(1);
  EXPECT_TRUE(replay_.table().board().rack().cells().empty());
  EXPECT_THAT(outline(replay_.status().prompt), testing::HasSubstr("technique.name.borrow"));
  EXPECT_TRUE(replay_.go_back());
  EXPECT_EQ(replay_.status().mode, play::ReplayMode::summary);
}

TEST_F(Reviewing, AnotherMatchTakesNothingOfTheLastOnesReview) {
  replay_.open(missed_way_out(), game::Seat{}, 0);
  play::PastMatch other = missed_way_out();
  other.summary.players[0].left_in_round = 1;
  replay_.open(other, game::Seat{}, 0);
  think();
  EXPECT_TRUE(replay_.summary().moments.empty());
}

TEST_F(Reviewing, ImprovementCountsEachOwnMatchOnceAndNamesWhatIsMissedMost) {
  play::Improvement progress(device_, reviewer_);
  play::PastMatch won = missed_way_out(2000);
  won.summary.seat = game::seat_at(1);
  play::PastMatch watched = missed_way_out(3000);
  watched.summary.watched = true;
  for (const play::PastMatch& match : {missed_way_out(), missed_way_out(), won, watched}) progress.add(match);
  think();
  EXPECT_FALSE(progress.lacks(won.summary));
  const play::ImprovementStatus status = play::Improvement(device_, {}).status();
  EXPECT_EQ(status.curve.size(), 2);
  EXPECT_THAT(outline(status.trend), testing::StartsWith("progress.share(100, 1) progress.up("));
  EXPECT_THAT(outline(status.most_missed), testing::StartsWith("progress.most_missed(technique.name.borrow"));
}

TEST_F(Reviewing, ADrillIsSolvedByItsHintsWithTheTechniqueThatItPractises) {
  play::Puzzles puzzles(device_);
  const Pointer pointer(device_, puzzles.table());
  puzzles.drill(static_cast<int>(solver::Technique::swap));
  puzzles.another();
  std::string told;
  while (puzzles.status().hint_available) {
    puzzles.next_hint();
    told += outline(puzzles.status().prompt);
  }
  EXPECT_TRUE(puzzles.status().complete);
  EXPECT_THAT(told, testing::HasSubstr("technique.name.swap"));
}

TEST_F(Reviewing, AHintShowsTheSimplestPlayAndThenGoesOnToTheLargest) {
  play::Tabletop& table = replay_.table();
  const game::Position position = opened("family", "K1 K2 K3 | B4 B5 B6 B7", "K4 R7 Y7 Y1");
  table.set_editable(true);
  table.deal(position, table_of("K1 K2 K3 | B4 B5 B6 B7"));
  play::Hint hint(device_, table);
  hint.await();
  hint.begin(position, table.real_table(), true);
  think();
  for (int stage = 0; stage < 2; ++stage) hint.advance();
  EXPECT_EQ(game::to_text(board::faces(table.board().laid())), "K4");
  EXPECT_EQ(outline(hint.label()), "hint.larger");
  while (hint.available()) hint.advance();
  EXPECT_EQ(table.board().laid().size(), 3);
  EXPECT_TRUE(table.status().legal);
}

}  // namespace rummi::test
