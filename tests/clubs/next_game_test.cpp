#include <gmock/gmock.h>

#include "kit/circle.hpp"
#include "kit/days.hpp"
#include "kit/pushes.hpp"

namespace rummi::test {
namespace {

using namespace std::chrono_literals;

/// Sunday 21 March 2027, 19:00 in Madrid. Summer time begins a week later.
constexpr std::int64_t kSunday = 1'805'652'000;
constexpr std::int64_t kWeek = std::int64_t{7} * 24 * 3600;

struct WeeklyGame : testing::Test {
  WeeklyGame() {
    club.order(club[0], "time_zone: 'Europe/Madrid'");
    club.world.clock.jump(std::chrono::seconds(kSunday - club.world.clock.unix_seconds()) - kDay);
    EXPECT_EQ(club.order(club[1], "weekly: true next_game: " + std::to_string(kSunday)), v1::ERROR_NONE);
  }

  v1::ClubPage page() { return club.page(club[0]); }

  Circle club{3};
};

TEST_F(WeeklyGame, KeepsItsHourThroughSummerTimeAndAsksAgainWhoIsComing) {
  club.order(club[0], "coming: true");
  EXPECT_EQ(page().schedule().offsets(1).since(), kSunday + kWeek - (std::int64_t{17} * 3600));
  EXPECT_EQ(page().schedule().offsets(2).since(), 1'824'944'400);
  club.world.clock.advance(kDay + 3h);
  EXPECT_EQ(last_page(club[0]).next_game(), kSunday + kWeek - 3600);
  EXPECT_FALSE(page().members(0).has_coming());
}

TEST_F(WeeklyGame, CatchesUpAfterALongOutage) {
  club.world.clock.jump(30 * kDay);
  club.restart_server();
  EXPECT_EQ(page().next_game(), kSunday + (5 * kWeek) - 3600);
}

TEST_F(WeeklyGame, IsAnnouncedAQuarterOfAnHourAheadToAllWhoHaveNotSaidNo) {
  club[1].ask(subscription("beto", "time_zone: 'Asia/Tokyo'"));
  club[2].ask(subscription("carmen"));
  club.order(club[2], "coming: false");
  club.world.clock.advance(kDay - 15min - 2s);
  EXPECT_THAT(take_pushes(club.world), testing::IsEmpty());
  club.world.clock.advance(2s);
  EXPECT_EQ(nlohmann::json::parse(club.world.pushes.at(0).payload).at("title"), "The game begins in 15 min");
  EXPECT_THAT(take_pushes(club.world), testing::ElementsAre("beto next_game"));
  club.world.clock.advance(7 * kDay);
  EXPECT_THAT(take_pushes(club.world), testing::UnorderedElementsAre("beto next_game", "carmen next_game"));
}

TEST_F(WeeklyGame, CanSkipOneWeekOnceAndSaysWhoCalledItOff) {
  for (int tap = 0; tap < 2; ++tap) club.order(club[2], "skip_game: " + std::to_string(kSunday));
  EXPECT_EQ(page().next_game(), kSunday + kWeek - 3600);
  EXPECT_EQ(page().schedule().called_off(), kSunday);
  EXPECT_EQ(page().schedule().called_off_by(), "Carmen");
  club.world.clock.advance(2 * kDay);
  EXPECT_EQ(page().schedule().called_off(), 0);
  club.order(club[1], "next_game: 0");
  EXPECT_EQ(page().schedule().called_off_by(), "Beto");
  club.world.clock.advance(9 * kDay);
  EXPECT_EQ(page().next_game(), 0);
}

TEST_F(WeeklyGame, StaysOneEventWhenMovedAndTheNextAfterAPlayedOneIsAnother) {
  const v1::GameSchedule first = page().schedule();
  club.order(club[0], "next_game: " + std::to_string(kSunday + 3600));
  EXPECT_EQ(page().schedule().series(), first.series());
  EXPECT_GT(page().schedule().sequence(), first.sequence());
  club.world.clock.advance(3 * kDay);
  club.order(club[0], "next_game: " + std::to_string(kSunday + kWeek));
  EXPECT_NE(page().schedule().series(), first.series());
}

}  // namespace
}  // namespace rummi::test
