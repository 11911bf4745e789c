#include <gtest/gtest.h>

#include "kit/guest.hpp"
#include "kit/notation.hpp"

namespace rummi::test {

namespace command = protocol::command;

TEST(Hints, AreOnAgainstTheComputerAndOffAmongPeopleUntilTheHostChooses) {
  Party party(1, "family");
  party[0].ask(command::add_computer());
  EXPECT_TRUE(party[0].room().hints_allowed);
  Guest beto(party.world, "Beto");
  beto.ask(command::join_room(party.code));
  EXPECT_FALSE(party[0].room().hints_allowed);
  EXPECT_EQ(beto.ask(command::allow_hints(true)), v1::ERROR_NOT_HOST);
  party[0].ask(command::allow_hints(true));
  EXPECT_TRUE(beto.room().hints_allowed);
}

TEST(Hints, AreSeenByTheRoomCountOnceATurnAndOutlastARestart) {
  Party party(2, "family");
  party.start(rigged_deal({"", ""}));
  const auto hint = [&](int seat) { return party[seat].ask(command::take_hint(party[seat].room().match.turn)); };
  EXPECT_EQ(hint(0), v1::ERROR_NO_HINTS);
  party[0].ask(command::allow_hints(true));
  EXPECT_EQ(hint(1), v1::ERROR_NOT_YOUR_TURN);
  EXPECT_EQ(hint(0), v1::ERROR_NONE);
  party.restart_server();
  EXPECT_EQ(hint(0), v1::ERROR_NONE);
  EXPECT_EQ(party[1].room().players[0].hints, 1);
  party[0].draw();
  party[1].draw();
  hint(0);
  EXPECT_EQ(party[1].room().players[0].hints, 2);
  party[0].ask(command::abandon_match());
  EXPECT_EQ(party[1].room().players[0].hints, 0);
}

TEST(Levels, AreChosenInTheLobbyAndDecideHowTheSeatPlays) {
  for (const game::Level level : {game::Level::hard, game::Level::expert}) {
    Party party(1, "family");
    party[0].ask(command::add_computer(game::Level::easy));
    EXPECT_EQ(party[0].ask(command::set_level(0, level)), v1::ERROR_NO_SUCH_SEAT);
    EXPECT_EQ(party[0].ask(command::set_level(1, level)), v1::ERROR_NONE);
    party.start(rigged_deal({"", "Y10 Y11 Y12 Y13 B1 B2 B3 B5 B7 B9 B11 R8 R10 R12"}));
    EXPECT_EQ(party[0].ask(command::set_level(1, game::Level::easy)), v1::ERROR_MATCH_BEGUN);
    party[0].draw();
    party.world.clock.advance(std::chrono::seconds(10));
    EXPECT_EQ(party[0].round().rack_sizes[1], level == game::Level::hard ? 7 : 11);
  }
}

TEST(Levels, OneThatDoesNotExistIsRefused) {
  Party party(1, "family");
  v1::Command wanted;
  wanted.mutable_add_computer()->set_level("grandmaster");
  EXPECT_EQ(party[0].ask(wanted), v1::ERROR_MALFORMED);
}

TEST(Levels, TheLongestPlayNeverCostsTheComputerItsClock) {
  Party party(1, "family turn_seconds=1");
  party[0].ask(command::add_computer());
  party.start(rigged_deal({"", "Y11 Y12 Y13 B1 B2 B3 R9 R10 R11 B7 B8 B9 Y1 Y5"}));
  party[0].draw();
  party.world.clock.advance(std::chrono::milliseconds(500));
  EXPECT_EQ(party[0].round().rack_sizes[1], 2);
}

}  // namespace rummi::test
