#include <gtest/gtest.h>

#include "kit/guest.hpp"
#include "kit/notation.hpp"

namespace rummi::test {

using namespace std::chrono_literals;
namespace command = protocol::command;

TEST(Chat, ReachesEveryoneAsCleanText) {
  Party party(2, "family");
  party[1].ask(command::say(" ¡Hola,\n<b>abuela</b>! "));
  party[1].ask(command::say(v1::PHRASE_GOOD_LUCK));
  EXPECT_EQ(party[1].ask(command::say(std::string(201, 'a'))), v1::ERROR_BAD_CHAT);
  ASSERT_EQ(party[0].chat.size(), 2U);
  EXPECT_EQ(party[0].chat[0].name(), "Beto");
  EXPECT_EQ(party[0].chat[0].said().text(), "¡Hola, <b>abuela</b>!");
  EXPECT_EQ(party[0].chat[1].said().phrase(), v1::PHRASE_GOOD_LUCK);
}

TEST(Spectator, SeesTheDraftButNoRackAndCannotPlay) {
  Party party(2, "family");
  party.start(rigged_deal({"Y11", ""}));
  Guest spectator(party.world, "Zoe");
  EXPECT_EQ(spectator.ask(command::join_room(party.code, true)), v1::ERROR_NONE);
  party[0].draft("Y11");
  EXPECT_EQ(spectator.table(), "Y11");
  EXPECT_TRUE(spectator.round().rack.empty());
  EXPECT_EQ(spectator.draw(), v1::ERROR_NOT_SEATED);
  EXPECT_EQ(spectator.ask(command::set_pause(true)), v1::ERROR_NOT_SEATED);
  EXPECT_EQ(party[0].room().presence.spectators, 1);
}

TEST(Spectator, GoesWhenTheHostForbidsThem) {
  Party party(2, "family");
  Guest spectator(party.world, "Zoe");
  spectator.ask(command::join_room(party.code, true));
  party[0].ask(command::allow_spectators(false));
  EXPECT_EQ(spectator.dismissal, v1::ERROR_NO_SPECTATORS);
  EXPECT_EQ(spectator.ask(command::join_room(party.code, true)), v1::ERROR_NO_SPECTATORS);
}

TEST(Pause, IsAnyonesToBeginAndEndAndHoldsTheClock) {
  Party party(3, "boxed");
  party.start(rigged_deal({"", "", ""}));
  party.world.clock.advance(55s);
  party[1].ask(command::set_pause(true));
  party.world.clock.advance(1h);
  EXPECT_EQ(party[0].draw(), v1::ERROR_PAUSED);
  EXPECT_EQ(party[0].room().presence.paused_by, game::seat_at(1));
  party[2].ask(command::set_pause(false));
  EXPECT_EQ(party[0].clock, 5s);
  EXPECT_EQ(party[0].draw(), v1::ERROR_NONE);
}

}  // namespace rummi::test
