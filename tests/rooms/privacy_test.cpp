#include <gtest/gtest.h>

#include "kit/guest.hpp"
#include "store/player_tables.hpp"
#include "wire/score_sheet.hpp"

namespace rummi::test {

using namespace std::chrono_literals;
namespace command = wire::command;

TEST(Password, IsNeededToMakeARoomButNotToJoinAndGuessesAreLimited) {
  Party party(1, "family");
  party.world.hub().set_charter(
      {.may_make_rooms = [](std::string_view password, bool) { return password == "right"; }});
  Guest guesser(party.world, "Zoe", "", {"203.0.113.1", false});
  for (int i = 0; i < 10; ++i) ASSERT_EQ(guesser.ask(command::create_room({}, "wrong")), v1::ERROR_WRONG_PASSWORD);
  EXPECT_EQ(guesser.ask(command::create_room({}, "right")), v1::ERROR_TOO_MANY_GUESSES);
  EXPECT_EQ(guesser.ask(command::join_room(party.code)), v1::ERROR_NONE);
  guesser.ask(command::leave_room());
  party.world.clock.advance(60s);
  EXPECT_EQ(guesser.ask(command::create_room({}, "right")), v1::ERROR_NONE);
}

TEST(TransferCode, WorksOnceWithinADayAndOnlyTheOperatorsEndsTheOldSecret) {
  Party party(1, "family");
  store::Database& database = party.world.disk.database();
  const auto redeem = [&](const std::string& code, const char* secret) {
    return static_cast<bool>(store::register_player(database, {"", code, secret, party.world.clock.unix_seconds()}));
  };
  const auto new_code = [&] {
    party[0].ask(command::ask_transfer_code());
    return party[0].replies.back().transfer_code();
  };
  const std::string code = new_code();
  EXPECT_TRUE(redeem(code, "second"));
  EXPECT_FALSE(redeem(code, "third"));
  EXPECT_TRUE(store::find_player(database, {party[0].secret}) && store::find_player(database, {"second"}));

  const std::string late = new_code();
  party.world.clock.advance(24h);
  EXPECT_FALSE(redeem(late, "third"));

  store::save_transfer(database, {rooms::PlayerId{1}, "OPERATOR", true, party.world.clock.unix_seconds()});
  EXPECT_TRUE(redeem("OPERATOR", "fourth"));
  EXPECT_FALSE(store::find_player(database, {party[0].secret}) || store::find_player(database, {"second"}));
}

TEST(Operator, ClosesARoomThatIsNotInMemoryAndItsRoundsStay) {
  Party party(2, "boxed");
  party.start();
  party.play_round();
  party.world.restart();
  std::optional<v1::ErrorCode> outcome;
  party.world.hub().close_room(party.code, [&](v1::ErrorCode code) { outcome = code; });
  party[0].connect();
  EXPECT_EQ(outcome, v1::ERROR_NONE);
  EXPECT_EQ(party[0].dismissal, v1::ERROR_NO_SUCH_ROOM);
  party[0].ask(command::list_history(0));
  const wire::ScoreSheet sheet = wire::decode(party[0].replies.back().history().matches().at(0));
  EXPECT_TRUE(sheet.abandoned);
  EXPECT_FALSE(sheet.players[0].left);
}

}  // namespace rummi::test
