#include <gmock/gmock.h>

#include "kit/circle.hpp"
#include "kit/notation.hpp"
#include "puzzle/puzzle.hpp"

namespace rummi::test {

using namespace std::chrono_literals;
namespace command = protocol::command;

TEST(ClubPage, FollowsWhoIsHereAndEachTableWithNoAsking) {
  Circle club(5);
  club.world.gateway().set_info({.may_make_rooms = [](std::string_view, bool) { return false; }});
  EXPECT_FALSE(club.page(club[0]).members(1).here());
  club.open_table({1, 2});
  club.open_table({3});
  v1::ClubPage page = last_page(club[0]);
  EXPECT_EQ(page.tables_size(), 2);
  EXPECT_EQ(std::ranges::count_if(page.members(), &v1::ClubMember::here), 4);
  EXPECT_EQ(club[3].room().rules, rules("family rounds=1"));

  club[3].ask(command::leave_room());
  club[1].ask(command::start_match());
  club[2].disconnect();
  page = last_page(club[0]);
  ASSERT_EQ(page.tables_size(), 1);
  EXPECT_EQ(std::pair(page.tables(0).round(), page.tables(0).connected()), std::pair(1U, 1U));
  EXPECT_FALSE(page.members(2).here());
}

TEST(ClubPage, KeepsAnOldUnfinishedMatchOnlyForItsPlayersAndGivesNobodyItsRacks) {
  Circle club(3);
  club.open_table({1, 2});
  club.start_rigged({1, 2});
  const std::string match = club[1].room().match_id;
  EXPECT_EQ(club[0].ask(command::fetch_round(match, 1)), v1::ERROR_NO_SUCH_ROUND);
  club.order(club[0], "history {}");
  EXPECT_EQ(club[0].replies.back().history().ByteSizeLong(), 0U);

  club[1].disconnect();
  club[2].disconnect();
  club.world.clock.advance(24h * 7);
  EXPECT_EQ(club.page(club[0]).tables_size(), 0);
  Guest carmen(club.world, "Carmen", club[2].secret);
  EXPECT_EQ(club.page(carmen).tables().at(0).seat(), 1);
}

TEST(ClubPage, ThatWasReadBeforeSomeoneJoinedIsNotSentToThem) {
  Circle club(2);
  club.page(club[1]);
  // The next reading is done at once, and its answer is slow.
  club.world.disk.delay = [asked = 0]() mutable { return ++asked == 2 ? Duration(1s) : Duration{}; };
  club[1].disconnect();
  club.world.settle();
  Guest zoe(club.world, "Zoe");
  ASSERT_EQ(club.join(zoe), v1::ERROR_NONE);
  ASSERT_EQ(club.page(zoe).id(), 0U);

  club.world.clock.advance(1s);
  EXPECT_EQ(last_page(zoe).role(), v1::CLUB_ROLE_MEMBER);
  EXPECT_EQ(last_page(zoe).members_size(), 3);
}

TEST(ClubPage, TellsOfNothingThatIsNotOnTheDisk) {
  Circle club(2);
  club.page(club[1]);
  club.world.disk.fate = [] { return FakeDisk::Fate::lost; };
  EXPECT_EQ(club.order(club[0], "name: 'Nuevo'"), v1::ERROR_STORAGE_FAILING);
  EXPECT_EQ(last_page(club[1]).name(), "Los García");
}

TEST(NextGame, KeepsItsAnswersUntilItIsMovedAndGoesOnceItIsOver) {
  Circle club(2);
  const std::int64_t tomorrow = club.world.clock.unix_seconds() + 86'400;
  club.order(club[1], "next_game: " + std::to_string(tomorrow));
  club.order(club[0], "coming: false");
  club.order(club[1], "coming: true");
  club.restart_server();
  EXPECT_TRUE(club.page(club[0]).members(0).has_coming() && last_page(club[0]).members(1).coming());
  club.order(club[1], "next_game: " + std::to_string(tomorrow + 3600));
  EXPECT_FALSE(last_page(club[0]).members(1).has_coming());
  club.world.clock.advance(29h);
  EXPECT_EQ(club.page(club[0]).next_game(), 0);
}

TEST(ClubTable, TellsAGuestFirstAndDoesNotMakeThemAMember) {
  Circle club(1);
  club.open_table({0});
  Guest zoe(club.world, "Zoe");
  EXPECT_EQ(zoe.ask(command::join_room(club.code)), v1::ERROR_CLUB_TABLE);
  EXPECT_EQ(zoe.ask(command::join_room(club.code, false, true)), v1::ERROR_NONE);
  EXPECT_THAT(zoe.frames, testing::Each(testing::Not(testing::HasSubstr("García"))));
  EXPECT_EQ(club.page(club[0]).members_size(), 1);
}

TEST(ClubPuzzle, CountsARealSolutionWithinADayOfTheServers) {
  Circle club(2);
  club.page(club[0]);
  const auto today = static_cast<puzzle::Day>(club.world.clock.unix_seconds() / 86'400);
  const auto claim = [&](puzzle::Day day, const game::Sets& table) {
    v1::Command solved = command_of("solve_puzzle { seconds: 95 hints: 2 day: " + std::to_string(day) + " }");
    *solved.mutable_solve_puzzle()->mutable_sets() = command::draft({}, game::change_to({}, table)).draft().sets();
    return club[1].ask(solved);
  };
  EXPECT_EQ(claim(today, puzzle::of_day(today).position.table), v1::ERROR_WRONG_PUZZLE);
  EXPECT_EQ(claim(today, puzzle::of_day(today - 1).solution), v1::ERROR_WRONG_PUZZLE);
  for (int off = -2; off <= 2; ++off) {
    EXPECT_EQ(claim(today + off, puzzle::of_day(today + off).solution),
              std::abs(off) <= 1 ? v1::ERROR_NONE : v1::ERROR_WRONG_PUZZLE);
  }
  EXPECT_EQ(last_page(club[0]).members(1).puzzles_size(), 3);
  EXPECT_EQ(last_page(club[0]).members(1).puzzles(1).seconds(), 95);
  EXPECT_EQ(last_page(club[0]).members(1).puzzles(1).hints(), 2);
}

}  // namespace rummi::test
