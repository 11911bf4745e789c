#include <gtest/gtest.h>

#include "kit/guest.hpp"
#include "kit/notation.hpp"

namespace rummi::test {
namespace {

using namespace std::chrono_literals;
namespace command = protocol::command;

Peer remote(const char* address = "203.0.113.1") { return {address, false}; }

/// A connection that has said nothing, and what it is told.
struct Stranger {
  explicit Stranger(World& outside)
      : world(outside),
        id(world.connect({[this](const std::string& frame) { heard.ParseFromString(frame); }, [] {}}, remote())) {}

  const v1::Error& say(const v1::Command& message) {
    world.transmit(id, message.SerializeAsString());
    world.settle();
    return heard.reply().error();
  }

  World& world;
  v1::ServerMessage heard;
  ConnectionId id;
};

v1::Command hello(std::uint32_t version, const std::string& name) {
  v1::Command message;
  message.mutable_hello()->set_version(version);
  message.mutable_hello()->set_name(name);
  return message;
}

}  // namespace

TEST(Hello, ComesFirstWithAKnownVersionAndAProperName) {
  World world;
  Stranger stranger(world);
  EXPECT_EQ(stranger.say(command::create_room({})).code(), v1::ERROR_HELLO_FIRST);
  EXPECT_EQ(stranger.say(hello(play::kProtocolVersion + 1, "Ana")).code(), v1::ERROR_SERVER_TOO_OLD);
  EXPECT_EQ(stranger.say(hello(1, "Ana")).code(), v1::ERROR_CLIENT_TOO_OLD);
  EXPECT_EQ(stranger.say(hello(2, std::string(25, 'a'))).code(), v1::ERROR_BAD_NAME);
  EXPECT_EQ(stranger.say(hello(2, "Ana")).code(), v1::ERROR_NONE);
}

TEST(Limit, OnTheTimeToSayHelloIsNotPutOffByPings) {
  World world;
  Stranger stranger(world);
  world.clock.advance(9s);
  stranger.say(command::ping());
  world.clock.advance(1s);
  EXPECT_EQ(stranger.heard.closing().code(), v1::ERROR_HELLO_TOO_LATE);
}

TEST(Limit, OnTheSizeOfAMessage) {
  Party party(1, "family");
  party[0].send(command::say(std::string(protocol::kLargestCommand, 'a')));
  EXPECT_EQ(party[0].refusal.code(), v1::ERROR_MESSAGE_TOO_LARGE);
  EXPECT_FALSE(party[0].connected);
}

TEST(Limit, OnTheCountsInsideAMessage) {
  Party party(2, "family");
  party.start();
  v1::Command many_sets = command::draft({}, {});
  for (int id = 0; id < 300; ++id) many_sets.mutable_draft()->add_sets()->set_id(id);
  v1::Command many_tiles = command::draft({}, {});
  many_tiles.mutable_draft()->add_sets()->set_tiles(std::string(161, '\1'));
  EXPECT_EQ(party.mover().ask(many_sets), v1::ERROR_MALFORMED);
  EXPECT_EQ(party.mover().ask(many_tiles), v1::ERROR_MALFORMED);
}

TEST(Limit, OnMessagesRefusesABurstAndClosesAFlood) {
  World world;
  Guest guest(world, "Ana", "", remote());
  for (int i = 1; i < 200; ++i) ASSERT_EQ(guest.ask(command::ping()), v1::ERROR_NONE);
  EXPECT_EQ(guest.ask(command::ping()), v1::ERROR_TOO_MANY_MESSAGES);
  world.clock.advance(1s);
  EXPECT_EQ(guest.ask(command::ping()), v1::ERROR_NONE);
  for (int i = 0; i < 300; ++i) guest.send(command::ping());
  EXPECT_EQ(guest.refusal.code(), v1::ERROR_TOO_MANY_MESSAGES);

  Guest local(world, "Beto");
  for (int i = 0; i < 500; ++i) ASSERT_EQ(local.ask(command::ping()), v1::ERROR_NONE);
}

TEST(Limit, OnConnectionsByAddressAndInAll) {
  World world(1, {.connections_per_address = 2, .connections = 3});
  std::deque<Guest> guests;
  const auto arrive = [&](const char* address) {
    return guests.emplace_back(world, "Ana", "", remote(address)).refusal.code();
  };
  EXPECT_EQ(arrive("a"), v1::ERROR_NONE);
  EXPECT_EQ(arrive("a"), v1::ERROR_NONE);
  EXPECT_EQ(arrive("a"), v1::ERROR_TOO_MANY_CONNECTIONS);
  EXPECT_EQ(arrive("b"), v1::ERROR_NONE);
  EXPECT_EQ(arrive("c"), v1::ERROR_SERVER_FULL);
  guests[0].disconnect();
  EXPECT_EQ(arrive("a"), v1::ERROR_NONE);
}

TEST(Limit, OnNewPlayersKeepsNobodyOutWhoIsKnown) {
  World world(1, {.new_players = {2, 60s}});
  std::deque<Guest> guests;
  const auto arrive = [&](const std::string& secret, const char* address = "a") {
    return guests.emplace_back(world, "Ana", secret, remote(address)).refusal.code();
  };
  EXPECT_EQ(arrive(""), v1::ERROR_NONE);
  EXPECT_EQ(arrive("unknown"), v1::ERROR_NONE);
  EXPECT_EQ(arrive(""), v1::ERROR_TOO_MANY_NEW_PLAYERS);
  EXPECT_EQ(arrive(guests[0].secret), v1::ERROR_NONE);
  EXPECT_EQ(arrive("", "b"), v1::ERROR_NONE);
  world.clock.advance(60s);
  EXPECT_EQ(arrive(""), v1::ERROR_NONE);
}

TEST(Limit, OnGuessesAtATransferCode) {
  World world;
  Stranger stranger(world);
  v1::Command guess = hello(2, "Zoe");
  guess.mutable_hello()->set_transfer_code("AAAAAAAAAAAA");
  for (int i = 0; i < 10; ++i) ASSERT_EQ(stranger.say(guess).code(), v1::ERROR_WRONG_TRANSFER_CODE);
  EXPECT_EQ(stranger.say(guess).code(), v1::ERROR_TOO_MANY_GUESSES);
}

TEST(Limit, OnGuessesCountsNoTransferCodeThatIsRight) {
  World world;
  Guest ana(world, "Ana");
  for (int device = 0; device < 12; ++device) {
    ana.ask(command::ask_transfer_code());
    const std::string code = ana.replies.back().transfer_code();
    Stranger phone(world);
    ASSERT_EQ(phone.say(command_of("peek { transfer_code: '" + code + "' }")).code(), v1::ERROR_NONE) << device;
    v1::Command arrival = hello(2, "Ana");
    arrival.mutable_hello()->set_transfer_code(code);
    ASSERT_EQ(phone.say(arrival).code(), v1::ERROR_NONE) << device;
    phone.say(command::ping());
  }
}

TEST(Limit, OnSpectators) {
  Party party(1, "family", {.spectators = 1});
  Guest first(party.world, "Zoe");
  Guest second(party.world, "Yago");
  EXPECT_EQ(first.ask(command::join_room(party.code, true)), v1::ERROR_NONE);
  EXPECT_EQ(second.ask(command::join_room(party.code, true)), v1::ERROR_ROOM_FULL);
}

TEST(Limit, OnRoomsByPlayerAndInAll) {
  World world(1, {.rooms_per_player = 1, .rooms_in_play = 2, .rooms_stored = 3});
  std::deque<Guest> guests;
  const auto make_room = [&](const std::string& secret) {
    return guests.emplace_back(world, "Ana", secret, remote()).ask(command::create_room({}));
  };
  EXPECT_EQ(make_room(""), v1::ERROR_NONE);
  EXPECT_EQ(make_room(guests[0].secret), v1::ERROR_TOO_MANY_ROOMS);
  EXPECT_EQ(make_room(""), v1::ERROR_NONE);
  EXPECT_EQ(make_room(""), v1::ERROR_SERVER_FULL);
  world.restart();
  EXPECT_EQ(make_room(""), v1::ERROR_NONE);
  EXPECT_EQ(make_room(""), v1::ERROR_SERVER_FULL);
}

TEST(Limit, OnWrongCodesOutlastsTheConnectionButKeepsNobodyFromTheirSeat) {
  Party party(1, "family");
  Guest seated(party.world, "Beto", "", remote());
  seated.ask(command::join_room(party.code));
  Guest guesser(party.world, "Zoe", "", remote());
  for (int i = 0; i < 30; ++i) ASSERT_EQ(guesser.ask(command::join_room("AAAAAA")), v1::ERROR_NO_SUCH_ROOM);
  guesser.disconnect();
  guesser.connect();
  EXPECT_EQ(guesser.ask(command::join_room(party.code)), v1::ERROR_TOO_MANY_WRONG_CODES);
  EXPECT_EQ(guesser.ask(command::return_to_room(party.code)), v1::ERROR_NO_SUCH_ROOM);
  EXPECT_EQ(seated.ask(command::return_to_room(party.code)), v1::ERROR_NONE);
  party.world.clock.advance(20s);
  EXPECT_EQ(guesser.ask(command::join_room(party.code)), v1::ERROR_NONE);
}

TEST(Limit, OnWaitingCommandsIsNamedInItsRefusal) {
  Party party(1, "family");
  party.world.disk.delay = [] { return 1s; };
  for (const v1::Command& slow : {command::allow_hints(true), command::list_history(0)}) {
    for (int sent = 0; sent < 66; ++sent) party[0].send(slow);
    EXPECT_EQ(party[0].replies.back().error().argument(), 64U);
    party.world.clock.advance(1h);
  }
}

}  // namespace rummi::test
