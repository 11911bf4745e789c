#include "clubs/league.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "kit/circle.hpp"
#include "kit/notation.hpp"
#include "store/room_store.hpp"

namespace rummi::test {
namespace {

/// Each row as "rank name score wins/matches".
std::vector<std::string> lines_of(const v1::League& league) {
  std::vector<std::string> lines;
  for (const v1::LeagueRow& row : league.rows()) {
    lines.push_back(
        fmt::format("{} {} {} {}/{}", row.rank(), row.player().name(), row.score(), row.matches_won(), row.matches()));
  }
  return lines;
}

void go_to(Circle& club, std::int64_t unix_seconds) {
  club.world.clock.advance(std::chrono::seconds(unix_seconds - club.world.clock.unix_seconds()));
}

using testing::ElementsAre;

}  // namespace

TEST(League, IsTheSameForEveryoneWithPlacesDuelsAndRecords) {
  Circle club(4);
  for (const std::vector<int>& places : {std::vector{1, 0, 2}, {1, 2}, {0, 1}, {1, 0}}) club.play(places);
  const v1::League league = club.league();
  EXPECT_THAT(lines_of(league), ElementsAre("1 Beto 571 3/4", "2 Ana 500 1/3", "3 Carmen 417 0/2"));
  const v1::LeagueRow& beto = league.rows(0);
  EXPECT_EQ(std::tuple(beto.rounds_won(), beto.places(), beto.best_play(), beto.longest_run(), beto.marked()),
            std::tuple(3U, 5U, 14U, 2U, 0U));
  EXPECT_EQ(std::pair(beto.duels(0).ahead(), beto.duels(0).behind()), std::pair(2U, 1U));
  club.order(club[3], "league: 0");
  EXPECT_EQ(club[3].replies.back().league().DebugString(), league.DebugString());
  club.order(club[3], "history {}");
  EXPECT_EQ(club[3].replies.back().history().matches_size(), 4);
}

TEST(League, RewardsNeitherOneLuckyEveningNorMerelyPlayingOften) {
  const auto score = [](std::int64_t won, std::int64_t played) {
    return clubs::league_score(won * clubs::kWholeShare, played);
  };
  EXPECT_LT(score(1, 1), score(12, 20));
  EXPECT_LT(score(3, 3), score(14, 20));
  EXPECT_GT(score(4, 5), score(60, 100));
  EXPECT_EQ(score(1, 2), score(50, 100));
}

TEST(League, GivesNobodyWhatAComputerDidInTheirSeat) {
  referee::MatchSheet sheet{.members = std::vector<referee::Participant>(3),
                            .rounds = {game::score_round({tiles("R1"), {}, tiles("R2")}, {})},
                            .outcome = referee::MatchSheet::Outcome::finished,
                            .best_turns = {5, 38, 20}};
  sheet.members[1].from_round = 2;
  sheet.members[2].was_lent = true;
  const std::vector<clubs::Entry> entries = clubs::result_of(sheet, 202701).entries;
  ASSERT_EQ(entries.size(), 2);
  EXPECT_EQ(std::pair(entries[0].best_play, entries[1].best_play), std::pair(5, 0));
}

TEST(League, EndsItsMonthsInTheClubsTimeZoneAndKeepsTheirChampions) {
  constexpr std::int64_t kFebruaryInMexico = 1'801'461'600;
  Circle club(2);
  go_to(club, kFebruaryInMexico - 1);
  club.play({1, 0});
  go_to(club, kFebruaryInMexico);
  club.play({0, 1});
  EXPECT_THAT(lines_of(club.league(202701)), ElementsAre("1 Beto 545 1/1", "2 Ana 455 0/1"));
  EXPECT_THAT(lines_of(club.league(2027)), ElementsAre("1 Ana 500 1/2", "1 Beto 500 1/2"));
  std::map<std::uint32_t, std::string> champions;
  const v1::League league = club.league();
  for (const v1::LeaguePeriod& period : league.periods()) {
    for (const v1::Player& champion : period.champions()) champions[period.period()] += champion.name();
  }
  EXPECT_THAT(champions, ElementsAre(std::pair(202701U, "Beto")));
}

TEST(League, CountsAndMarksAMatchWithAComputerButNotOneAgainstComputersAlone) {
  Circle club(2);
  for (const std::vector<int>& people : {std::vector{0, 1}, {0}}) {
    club.open_table(people);
    club[0].ask(protocol::command::add_computer());
    club.play(people);
  }
  EXPECT_THAT(lines_of(club.league()), ElementsAre("1 Ana 545 1/1", "2 Beto 455 0/1"));
  EXPECT_EQ(club.league().rows(0).marked(), 1);
}

TEST(League, CountsAGuestAsARivalWithNoRowAndAWriteThatIsRepeatedOnce) {
  Circle club(1);
  club.guests.emplace_back(club.world, "Zoe");
  club.world.disk.on_stored = [&](const referee::Write& write) {
    store::apply_write(club.world.disk.database(), write);
  };
  club.play({0, 1});
  EXPECT_THAT(lines_of(club.league()), ElementsAre("1 Ana 545 1/1"));
}

TEST(League, CountsAMatchForTheMemberWhoBeganItWhoeverFinishesIt) {
  for (const bool by_a_member : {false, true}) {
    Circle club(3);
    club.open_table({1, 0});
    club.start_rigged({1, 0});
    club[1].disconnect();
    Guest& taker = by_a_member ? club[2] : club.guests.emplace_back(club.world, "Carmen");
    EXPECT_EQ(taker.ask(command_of("claim_seat { code: '" + club.code + "' seat: 0 }")), v1::ERROR_NONE);
    club.world.clock.advance(std::chrono::minutes(5));
    EXPECT_EQ(club[0].ask(command_of("give_seat { seat: 0 name: 'Carmen' }")), v1::ERROR_NONE);
    taker.ask(command_of("join_room { code: '" + club.code + "' returning: true }"));
    EXPECT_EQ(taker.done(Circle::kWholeRack), v1::ERROR_NONE);
    EXPECT_THAT(lines_of(club.league()), ElementsAre("1 Beto 545 1/1", "2 Ana 455 0/1"));
    EXPECT_EQ(club.league().rows(0).marked(), 1);
  }
}

TEST(League, CountsAMatchThatEndsAfterItsPlayerHasGotAnotherDevice) {
  Circle club(2);
  club.open_table({1, 0});
  club.start_rigged({1, 0});
  club.join(club.guests.emplace_back(club.world, "beto"), "same_person: true");
  EXPECT_EQ(club.deed(club[0], "HAND_OVER", club.member("beto"), club.member("Beto")), v1::ERROR_NONE);
  EXPECT_EQ(club[1].done(Circle::kWholeRack), v1::ERROR_NONE);
  EXPECT_THAT(lines_of(club.league()), ElementsAre("1 Beto 545 1/1", "2 Ana 455 0/1"));
}

TEST(League, MarksAMatchWhoseExtraTimeWasTakenBack) {
  Circle club(2);
  club.open_table({0, 1});
  club[0].ask(command_of("set_handicap { seat: 1 extra_seconds: 30 }"));
  club.start_rigged({0, 1});
  EXPECT_EQ(club[0].ask(command_of("set_handicap { seat: 1 }")), v1::ERROR_NONE);
  club.restart_server();
  EXPECT_EQ(club[0].done(Circle::kWholeRack), v1::ERROR_NONE);
  EXPECT_EQ(club.league().rows(0).marked(), 1);
  club.order(club[0], "history {}");
  EXPECT_EQ(club[0].replies.back().history().matches(0).players(1).extra_seconds(), 30);
}

}  // namespace rummi::test
