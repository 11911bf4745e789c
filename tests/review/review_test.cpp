#include "review/review.hpp"

#include <gtest/gtest.h>

#include "kit/notation.hpp"

namespace rummi::test {

using game::Ending;
using review::Moment;

TEST(Review, SetsWhatWasLaidBesideTheMostAndMarksTheMomentsThatMattered) {
  const game::Deal deal =
      rigged_deal({"K1 K2 K3 K4 K5 K6 K7 K8 K9 K10 K11 K12 K13 R1", "Y1 Y2 Y3 Y4 Y5 Y6 Y7 Y8 B8 B9 B10 B11 B12 B13"},
                  "R5 B1 B3 R9");
  const auto turn = [](int seat, Ending ending, std::string_view table, int drawn) {
    return game::Turn{game::seat_at(seat), ending, {table_of(table)}, drawn};
  };
  const std::vector turns{turn(0, Ending::draw, "", 1), turn(1, Ending::done, "B11 B12 B13", 0),
                          turn(0, Ending::time_out, "", 3)};
  const review::RoundReview round = review::review_round(rules("boxed"), 2, deal, turns);

  ASSERT_EQ(round.states.size(), 4U);
  const auto figures = [&](int i) {
    return std::tuple(round.turns[i].laid.size(), round.turns[i].best.laid.size(), round.turns[i].moment);
  };
  EXPECT_EQ(figures(0), std::tuple(0U, 13U, Moment::could_open));
  EXPECT_EQ(figures(1), std::tuple(3U, 14U, Moment::could_go_out));
  EXPECT_EQ(figures(2), std::tuple(0U, 13U, Moment::penalty));
  EXPECT_EQ(round.states[3].racks[0].size(), 18U);
}

}  // namespace rummi::test
