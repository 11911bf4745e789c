#include <gmock/gmock.h>

#include "kit/guest.hpp"
#include "kit/notation.hpp"

namespace rummi::test {
namespace {

using namespace std::chrono_literals;
namespace command = protocol::command;

Guest& as_released_client(Guest& guest) {
  guest.session().set_version(1);
  guest.disconnect();
  guest.connect();
  return guest;
}

}  // namespace

TEST(UntouchedTimeOut, DrawsOneTileUnlessTheDraftWasTouched) {
  Party party(2, "modern");
  party.start(rigged_deal({"", "Y11"}));
  party.world.clock.advance(60s);
  EXPECT_EQ(party[0].round().rack.size(), 15);
  party[1].draft("Y11");
  party.world.clock.advance(60s);
  EXPECT_EQ(party[1].round().rack.size(), 17);
}

TEST(ReleasedClient, IsKeptOutOfEveryRoomWhoseRulesItWouldMisjudge) {
  for (const char* text : {"modern", "family one_after_13=true", "family joker_sets=locked",
                           "boxed match_winner=rounds", "boxed untouched_timeout=draw"}) {
    Party party(1, text);
    Guest zoe(party.world, "Zoe");
    for (const bool watch : {false, true})
      EXPECT_EQ(as_released_client(zoe).ask(command::join_room(party.code, watch)), v1::ERROR_BAD_RULES) << text;
  }
}

TEST(ReleasedClient, AsHostIsNotAskedForASeatThatItCannotGive) {
  Party party(2, "family");
  as_released_client(party[0]);
  party.start();
  party[1].disconnect();
  Guest zoe(party.world, "Zoe");
  EXPECT_EQ(zoe.ask(command_of("claim_seat { code: '" + party.code + "' seat: 1 }")), v1::ERROR_OLD_CLIENT_HOSTS);
}

TEST(ReleasedClient, KeepsSuchRulesFromItsTableAndSeesOnlyLevelsThatItKnows) {
  Party party(2, "family");
  as_released_client(party[1]);
  EXPECT_EQ(party[0].ask(command::set_rules(rules("modern"))), v1::ERROR_OLD_CLIENT_SEATED);
  party[0].ask(command::add_computer(game::Level::seven));
  EXPECT_EQ(party[0].room().players.at(2).level, game::Level::seven);
  EXPECT_EQ(party[1].room().players.at(2).level, game::Level::hard);
}

TEST(ReleasedClient, HearsANudgeAndAReactionAsText) {
  Party party(2, "family");
  as_released_client(party[0]);
  party.start(rigged_deal({"", ""}));
  for (const v1::Phrase phrase : {v1::PHRASE_NUDGE, v1::PHRASE_LOVE, v1::PHRASE_THANKS})
    party[1].ask(command::say(phrase));
  EXPECT_EQ(party[0].chat.at(0).said().text(), "Your turn! · ¡Te toca!");
  EXPECT_EQ(party[0].chat.at(1).said().text(), "<3");
  EXPECT_EQ(party[0].chat.at(2).said().phrase(), v1::PHRASE_THANKS);
  EXPECT_EQ(party[1].chat.at(0).said().phrase(), v1::PHRASE_NUDGE);
}

TEST(ReleasedClient, IsListedOnlyTheMatchesThatItCanRead) {
  Party party(2, "family rounds=1");
  party.start();
  party.play_match();
  party[0].ask(command::abandon_match());
  ASSERT_EQ(party[0].ask(command::set_rules(rules("modern rounds=1"))), v1::ERROR_NONE);
  party.start();
  party.play_match();
  Guest older(party.world, "Ana", party[0].secret);
  older.ask(command::list_history(0));
  EXPECT_EQ(older.replies.back().history().matches_size(), 2);
  as_released_client(older).ask(command::list_history(0));
  ASSERT_EQ(older.replies.back().history().matches_size(), 1);
  EXPECT_EQ(older.replies.back().history().matches(0).rules().preset(), "family");
}

}  // namespace rummi::test
