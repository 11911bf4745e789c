#include "review/match_review.hpp"

#include <gtest/gtest.h>

#include "bots/computer.hpp"
#include "game/view.hpp"
#include "kit/notation.hpp"

namespace rummi::test {
namespace {

using review::Chance;
using review::Verdict;

/// A round for two, in which seat 0 is reviewed. Its rival holds 2 to 13 in red, and two yellow tiles.
class ScriptedRound {
 public:
  ScriptedRound(std::string_view rules_text, const std::string& rack, std::string_view pool)
      : match_{rules(rules_text), 2},
        round_{0, rigged_deal({rack, "R2 R3 R4 R5 R6 R7 R8 R9 R10 R11 R12 R13 Y1 Y2"}, pool)} {
    fold(match_, round_.deal);
  }

  /// The mover lays these sets beside the table's.
  ScriptedRound& lay(std::string_view text) {
    game::Sets after = sets_of(match_.round.table);
    std::ranges::copy(sets(text), std::back_inserter(after));
    return leave(game::to_text(after));
  }
  ScriptedRound& leave(std::string_view table) {
    return end({game::Ending::done, change_to(match_.round.table, sets(table))});
  }
  ScriptedRound& draw() { return end({}); }
  ScriptedRound& time_out() { return end({game::Ending::time_out}); }
  /// It must have drawn the yellow 3 and nothing else.
  ScriptedRound& rival_goes_out() { return lay("R2 R3 R4 R5 R6 R7 R8 R9 R10 R11 R12 R13 | Y1 Y2 Y3"); }

  review::MatchReview review() const { return review::review_match(match_.rules, 2, game::seat_at(0), {&round_, 1}); }

 private:
  ScriptedRound& end(const game::Move& move) {
    const auto turn = apply(match_, match_.round.mover, match_.turn, move);
    if (!turn) throw std::invalid_argument(std::string(name(turn.error())));
    round_.turns.push_back(*turn);
    fold(match_, *turn);
    return *this;
  }

  game::Match match_;
  review::PlayedRound round_;
};

std::vector<Verdict> verdicts_in(const review::MatchReview& review) {
  std::vector<Verdict> verdicts;
  verdicts.reserve(review.turns.size());
  for (const review::OwnTurn& turn : review.turns) verdicts.push_back(turn.verdict);
  return verdicts;
}

constexpr const char* kWayOutRack = "K1 K2 K3 K4 K5 K6 K7 K8 K9 K10 B10 B11 B12 B13";
/// An opening, seven more tiles to lay, and four that fit nowhere.
constexpr const char* kSevenMoreRack = "B11 B12 B13 K1 K2 K3 K4 B5 B6 B7 Y9 Y13 K8 K11";

review::PlayedRound round_of_computers(game::Match& match, game::Random& random) {
  review::PlayedRound round{match.round.number, next_deal(match, random, solver::can_open)};
  for (fold(match, round.deal); match.in_play(); fold(match, round.turns.back())) {
    const game::Seat seat = match.round.mover;
    const game::Move move = bots::choose_move(match.rules, view_of(match, seat).round, game::Level::medium);
    round.turns.push_back(*apply(match, seat, match.turn, move));
  }
  return round;
}

}  // namespace

TEST(MatchReview, CostsAMissedWayOutExactlyUnderTheRoomsScoring) {
  // The player is left with 101 and the two tiles drawn, and the rival held 93 at first and 96 with its draw.
  for (const auto& [text, cost, turn] : {std::tuple("family", 116, 0), std::tuple("boxed", 116 + 96, 2)}) {
    const auto review = ScriptedRound(text, kWayOutRack, "B9 Y3 B6").draw().draw().draw().rival_goes_out().review();
    ASSERT_EQ(review.moments.size(), 1U);
    const review::KeyMoment& moment = review.moments[0];
    EXPECT_EQ(std::tuple(moment.turn.chance, moment.turn.cost, moment.turn.at.turn),
              std::tuple(Chance::way_out, cost, turn));
    EXPECT_EQ(moment.simplest.moves, 2);
    EXPECT_EQ(verdicts_in(review), (std::vector{Verdict::missed, Verdict::missed_again}));
    EXPECT_EQ(review.tally, (review::Tally{1, 0, {1, 0, 0, 0, 0, 0, 0}}));
  }
}

TEST(MatchReview, DoesNotBlameHoldingBackThatCostNothing) {
  const auto review = ScriptedRound("family", kWayOutRack, "B9 Y3")
                          .draw()
                          .draw()
                          .lay("K1 K2 K3 K4 K5 K6 K7 K8 K9 K10 | B9 B10 B11 B12 B13")
                          .review();
  EXPECT_TRUE(review.moments.empty());
  EXPECT_EQ(verdicts_in(review), (std::vector{Verdict::held_back, Verdict::taken}));
  EXPECT_EQ(review.tally.percent_taken(), 100);
  EXPECT_EQ(review.strengths.went_out, (std::vector<review::TurnIndex>{{0, 2}}));
  EXPECT_EQ(review.strengths.largest_play.value_or(review::Feat{}).tiles, 15);
}

TEST(MatchReview, CostsADrawByTheTilesThatCouldHaveGoneAndNeverDid) {
  ScriptedRound round("family opening_points=36", kSevenMoreRack, "B2 Y3");
  const auto review = round.draw().draw().lay("B11 B12 B13 | B5 B6 B7").rival_goes_out().review();
  ASSERT_EQ(review.moments.size(), 1U);
  EXPECT_EQ(review.moments[0].turn.stuck, tiles("K1 K2 K3 K4"));
  EXPECT_EQ(review.moments[0].turn.cost, 10);
}

TEST(MatchReview, ShowsADrawWhereSevenTilesCouldHaveBeenLaid) {
  ScriptedRound round("family", kSevenMoreRack, "Y3 B2");
  const auto review = round.lay("B11 B12 B13").draw().draw().rival_goes_out().review();
  EXPECT_EQ(std::tuple(review.turns[0].chance, review.turns[0].cost), std::tuple(Chance::more_tiles, 28));
  EXPECT_EQ(std::tuple(review.turns[1].chance, review.turns[1].cost), std::tuple(Chance::play, 28));
  ASSERT_EQ(review.moments.size(), 1U);
  EXPECT_EQ(review.moments[0].turn.at.turn, 2);
  EXPECT_EQ(review.moments[0].simplest.laid, tiles("K1 K2 K3 K4 B5 B6 B7"));
}

TEST(MatchReview, CountsAChanceThatIsPassedOverAfterATurnThatRanOut) {
  ScriptedRound round("family", kSevenMoreRack, "B2 Y3 K13");
  const review::Tally tally = round.time_out().draw().draw().rival_goes_out().review().tally;
  EXPECT_EQ(std::pair(tally.chances, tally.taken), std::pair(1, 0));
}

TEST(MatchReview, ShowsTheSimplestOpeningBesideTheLargest) {
  const auto review =
      ScriptedRound("family", kSevenMoreRack, "B2 Y3 Y6").draw().draw().draw().rival_goes_out().review();
  ASSERT_EQ(review.moments.size(), 1U);
  const review::KeyMoment& moment = review.moments[0];
  EXPECT_EQ(std::tuple(moment.turn.chance, moment.turn.cost), std::tuple(Chance::opening, 64));
  EXPECT_EQ(moment.simplest.laid, tiles("B11 B12 B13"));
  EXPECT_EQ(moment.largest.laid.size(), 10U);
}

TEST(MatchReview, ShowsATimeOutButLeavesItOutOfTheTally) {
  const auto review =
      ScriptedRound("family", kWayOutRack, "B9 Y3 B6").time_out().draw().time_out().rival_goes_out().review();
  ASSERT_EQ(review.moments.size(), 1U);
  EXPECT_EQ(review.moments[0].turn.ending, game::Ending::time_out);
  EXPECT_EQ(review.tally.percent_taken(), std::nullopt);
}

TEST(MatchReview, PraisesTheHardestTechnique) {
  ScriptedRound round("family", "B10 B11 B12 B13 K10 Y10 K1 K3 K5 K7 B2 B4 Y6 Y8", "Y3");
  const auto review = round.lay("B10 B11 B12 B13").draw().leave("B11 B12 B13 | K10 B10 Y10").rival_goes_out().review();
  const review::Feat feat = review.strengths.hardest_play.value_or(review::Feat{});
  EXPECT_EQ(std::tuple(feat.at.turn, feat.hardest), std::tuple(2, solver::Technique::borrow));
}

TEST(MatchReview, PassesOverARoundThatDidNotEnd) {
  EXPECT_TRUE(ScriptedRound("family", kWayOutRack, "B9").draw().review().turns.empty());
}

TEST(MatchReview, GivesAtMostThreeMomentsOfTheRoundsGivenWithTheCostliestFirst) {
  game::SeededRandom random(6);
  for (const char* text : {"family rounds=5", "modern rounds=5 joker_sets=locked"}) {
    game::Match match{rules(text), 3};
    round_of_computers(match, random);
    std::vector<review::PlayedRound> rounds;
    while (!match.over()) rounds.push_back(round_of_computers(match, random));
    const auto review = review::review_match(match.rules, 3, game::seat_at(1), rounds);
    EXPECT_EQ(review.turns.front().at.round, 1);
    ASSERT_FALSE(review.moments.empty());
    EXPECT_LE(review.moments.size(), 3U);
    int cost = std::ranges::max(review.turns, {}, &review::OwnTurn::cost).cost;
    EXPECT_EQ(review.moments[0].turn.cost, cost);
    for (const review::KeyMoment& moment : review.moments) {
      EXPECT_LE(moment.turn.cost, cost);
      cost = moment.turn.cost;
      ASSERT_TRUE(moment.purpose.served_by(moment.simplest.laid));
      EXPECT_EQ(judge(moment.position, sets_of(moment.simplest.steps.back().table)), std::nullopt);
      EXPECT_GE(moment.largest.laid.size(), moment.turn.possible.size());
    }
  }
}

TEST(Tally, AddsUpAcrossMatches) {
  review::Tally sum;
  EXPECT_EQ(sum.most_missed(), std::nullopt);
  sum += {5, 3, {0, 0, 1, 1, 0, 0, 0}};
  sum += {4, 3, {0, 0, 0, 1}};
  EXPECT_EQ(sum.percent_taken(), 67);
  EXPECT_EQ(sum.most_missed(), solver::Technique::split);
}

}  // namespace rummi::test
