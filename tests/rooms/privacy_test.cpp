#include <gtest/gtest.h>

#include "kit/guest.hpp"
#include "kit/notation.hpp"
#include "store/device_tables.hpp"
#include "store/player_tables.hpp"

namespace rummi::test {

using namespace std::chrono_literals;
namespace command = protocol::command;

TEST(Password, IsNeededToMakeARoomButNotToJoinAndGuessesAreLimited) {
  Party party(1, "family");
  party.world.gateway().set_info(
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
  Guest(party.world, "Ana", "second").disconnect();
  EXPECT_FALSE(redeem(code, "third"));
  EXPECT_TRUE(store::device_with(database, party[0].secret) && store::device_with(database, "second"));

  const std::string late = new_code();
  party.world.clock.advance(24h);
  EXPECT_FALSE(redeem(late, "third"));

  store::save_transfer(database, {PlayerId{1}, "OPERATOR", players::TransferKind::operators_replacing,
                                  party.world.clock.unix_seconds()});
  EXPECT_TRUE(redeem("OPERATOR", "fourth"));
  EXPECT_FALSE(store::device_with(database, party[0].secret) || store::device_with(database, "second"));
}

TEST(TransferCode, OfTheOperatorPutsTheOldComputerOutAtOnce) {
  Party party(1, "family");
  store::save_transfer(
      party.world.disk.database(),
      {PlayerId{1}, "AAAAAAAAAAAA", players::TransferKind::operators_replacing, party.world.clock.unix_seconds()});
  v1::Command hello;
  hello.mutable_hello()->set_version(play::kProtocolVersion);
  hello.mutable_hello()->set_name("Ana");
  hello.mutable_hello()->set_transfer_code("AAAAAAAAAAAA");
  party.world.transmit(party.world.connect({[](const std::string&) {}, [] {}}, {}), hello.SerializeAsString());
  party.world.settle();
  EXPECT_EQ(party[0].refusal.code(), v1::ERROR_IDENTITY_MOVED);
}

TEST(TransferCode, IsSpentOnlyOnceItsWelcomeIsKnownToHaveArrived) {
  Party party(1, "family");
  party[0].ask(command::ask_transfer_code());
  v1::Command hello;
  hello.mutable_hello()->set_version(play::kProtocolVersion);
  hello.mutable_hello()->set_name("Ana");
  hello.mutable_hello()->set_transfer_code(party[0].replies.back().transfer_code());
  v1::ServerMessage heard;
  const auto redeem = [&] {
    const ConnectionId id =
        party.world.connect({[&](const std::string& frame) { heard.ParseFromString(frame); }, [] {}}, {});
    party.world.transmit(id, hello.SerializeAsString());
    party.world.settle();
    return id;
  };
  const ConnectionId lost = redeem();
  const std::string lost_secret = heard.reply().welcome().secret();
  redeem();
  EXPECT_EQ(heard.reply().error().code(), v1::ERROR_WRONG_TRANSFER_CODE) << "the first may still be using it";
  party.world.cut(lost);
  party.world.settle();

  const ConnectionId second = redeem();
  EXPECT_EQ(heard.reply().welcome().rooms().at(0), party.code);
  EXPECT_FALSE(store::device_with(party.world.disk.database(), lost_secret));
  party.world.transmit(second, command::ping().SerializeAsString());
  party.world.settle();
  party.world.restart();
  redeem();
  EXPECT_EQ(heard.reply().error().code(), v1::ERROR_WRONG_TRANSFER_CODE);
}

TEST(SignedOutDevice, IsToldSoInsteadOfBecomingSomeoneNew) {
  World world;
  v1::ServerMessage heard;
  const v1::Command hello = command_of("hello { version: 2 name: 'Ana' secret: 'ended' known: true }");
  world.transmit(world.connect({[&](const std::string& frame) { heard.MergeFromString(frame); }, [] {}}, {}),
                 hello.SerializeAsString());
  world.settle();
  EXPECT_EQ(heard.reply().error().code(), v1::ERROR_IDENTITY_MOVED);
  EXPECT_EQ(world.disk.database().integer("SELECT count(*) FROM players"), 0);
}

}  // namespace rummi::test
