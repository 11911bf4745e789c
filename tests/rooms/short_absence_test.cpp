// An absence of under two minutes, as docs/rules.md has it.

#include <gtest/gtest.h>

#include "kit/guest.hpp"
#include "kit/notation.hpp"

namespace rummi::test {

using namespace std::chrono_literals;
namespace command = protocol::command;

TEST(ShortAbsence, NeverPassesOnTheHostsRole) {
  for (const int people : {2, 3}) {
    Party party(people, "family");
    party.start(rigged_deal(std::vector<std::string>(people)));
    party[0].disconnect();
    party.world.clock.advance(2min - 1ms);
    party[1].ask(command::stop_waiting());
    EXPECT_EQ(party[1].ask(command::abandon_match()), v1::ERROR_NOT_HOST);
    EXPECT_EQ(party[1].room().presence.host, game::Seat{});
  }
}

TEST(ShortAbsence, PausesNothingOnTheOthersTurnAndStopsTheMoversClockAtFifteen) {
  Party party(2, "boxed");
  party.start(rigged_deal({"", ""}));
  party[1].disconnect();
  party.world.clock.advance(20s);
  EXPECT_EQ(party[0].draw(), v1::ERROR_NONE);
  party.world.clock.advance(45s - 1ms);
  EXPECT_EQ(party[0].room().presence.pause, play::Pause::none);
  party.world.clock.advance(1ms);
  EXPECT_EQ(party[0].room().presence.pause, play::Pause::waiting);
  EXPECT_EQ(party[0].room().presence.waiting_for.first(), game::seat_at(1));
  party.world.clock.advance(1h);
  party[1].connect();
  EXPECT_EQ(party[1].clock, 15s);
  EXPECT_EQ(party[1].draw(), v1::ERROR_NONE);
}

TEST(ShortAbsence, EndsInAWaitOnceItIsLongUnlessTheOtherHasChosenToPlayOn) {
  Party party(2, "family turn_seconds=600");
  party.start(rigged_deal({"", ""}));
  party[1].disconnect();
  party.world.clock.advance(2min);
  EXPECT_EQ(party[0].draw(), v1::ERROR_PAUSED);
  party[0].ask(command::stop_waiting());
  party[0].disconnect();
  party[0].connect();
  EXPECT_EQ(party[0].draw(), v1::ERROR_NONE);
  party.world.clock.advance(600s);
  EXPECT_EQ(party[0].round().rack_sizes[1], 15);
}

TEST(ShortAbsence, OfBothLetsTheFirstBackPlayTheirTurn) {
  Party party(2, "family");
  party.start(rigged_deal({"", ""}));
  party[0].disconnect();
  party[1].disconnect();
  party.world.clock.advance(90s);
  party[0].connect();
  EXPECT_EQ(party[0].draw(), v1::ERROR_NONE);
}

TEST(ShortAbsence, PausesNothingThoughAThirdPlayerHasLongBeenGone) {
  Party party(3, "family turn_seconds=600");
  party.start(rigged_deal({"", "", ""}));
  party[2].disconnect();
  party.world.clock.advance(3min);
  party[1].disconnect();
  EXPECT_EQ(party[0].draw(), v1::ERROR_NONE);
}

TEST(ShortAbsence, HasAComputerThatStandsInOnlyDraw) {
  Party party(3, "boxed turn_seconds=10");
  party.start(rigged_deal({"", "", "B11 B12 B13"}));
  party[2].disconnect();
  party.world.clock.advance(60s);
  ASSERT_EQ(party[0].ask(command::lend_seat(2)), v1::ERROR_NONE);
  party.world.clock.advance(59s);
  EXPECT_FALSE(party[0].round().opened[2]);
  party.world.clock.advance(40s);
  EXPECT_TRUE(party[0].round().opened[2]);
}

TEST(SteppingOut, GivesALonePlayerNoNewClockHoweverLongItLasts) {
  Party party(1, "family");
  party[0].ask(command::add_computer());
  party.start(rigged_deal({"", ""}));
  party.world.clock.advance(70s);
  party[0].disconnect();
  party[0].connect();
  EXPECT_EQ(party[0].clock, 50s);
  party.world.clock.advance(10s);
  party[0].disconnect();
  party.restart_server();
  EXPECT_EQ(party[0].clock, 40s);
  party[0].draw();
  while (!party[0].room().may_move()) party.world.clock.step();
  EXPECT_EQ(party[0].clock, 120s);
}

}  // namespace rummi::test
