#include <gtest/gtest.h>

#include "kit/guest.hpp"
#include "kit/notation.hpp"

namespace rummi::test {

using namespace std::chrono_literals;
namespace command = protocol::command;

TEST(Journal, HasEveryTurnBeforeAnyoneHearsOfIt) {
  Party party(2, "family");
  party.start(rigged_deal({"", ""}));
  party.world.disk.delay = [] { return 1s; };
  const std::size_t heard = party[0].frames.size() + party[1].frames.size();
  party[0].send(command::end_turn({}, {game::Ending::draw}));
  party.world.clock.advance(1s);
  EXPECT_EQ(count(party.world.stored(party.code).match().turn), 1U);
  EXPECT_EQ(party[0].frames.size() + party[1].frames.size(), heard);
  party.world.clock.advance(1s);
  EXPECT_EQ(count(party[1].room().match.turn), 1U);
}

TEST(Restart, BringsTheMatchBackWithAFullClock) {
  Party party(2, "boxed");
  party.start();
  party.play_round();
  party.world.clock.advance(30s);
  party.mover().draw();
  party.world.clock.advance(50s);
  const game::MatchView before = party[0].room().match;
  party.restart_server();
  EXPECT_EQ(party[0].room().match, before);
  EXPECT_EQ(party[0].clock, 60s);
}

TEST(Repeat, CountsOnceAfterACrashBetweenTheCommitAndTheAnswer) {
  Party party(2, "family");
  const auto send_across_crash = [&](Guest& sender, const v1::Command& order) {
    party.world.disk.delay = [] { return 1s; };
    sender.send(order);
    party.world.clock.advance(1s);
    party.world.disk.delay = [] { return 0s; };
    const std::size_t answered = sender.replies.size();
    party.restart_server();
    EXPECT_FALSE(sender.replies.at(answered).has_error());
  };
  send_across_crash(party[0], command::add_computer());
  EXPECT_EQ(party[0].room().seats(), 3);

  party.start(rigged_deal({"", "", ""}));
  send_across_crash(party[0], command::end_turn({}, {game::Ending::draw}));
  EXPECT_EQ(party[0].round().rack.size(), 15U);

  send_across_crash(party.guests.emplace_back(party.world, "Zoe"), command::create_room({}));
  EXPECT_EQ(party.world.disk.database().integer("SELECT count(*) FROM rooms"), 2);
}

TEST(Repeat, CountsOnceOnOneConnection) {
  Party party(2, "family");
  for (v1::Command order : {command::add_computer(), command::say("hola")}) {
    order.set_id(1000 + order.kind_case());
    party[0].send_frame(order.SerializeAsString());
    party[0].send_frame(order.SerializeAsString());
    EXPECT_FALSE(party[0].last_message().reply().has_error());
  }
  EXPECT_EQ(party[1].room().seats(), 3);
  EXPECT_EQ(party[1].chat.size(), 1U);
}

TEST(FailingDisk, ConfirmsNoTurnAndPausesUntilItWorksAgain) {
  for (const FakeDisk::Fate fate : {FakeDisk::Fate::lost, FakeDisk::Fate::stored_but_reported_lost}) {
    Party party(2, "boxed");
    party.start(rigged_deal({"Y11 Y12 Y13", ""}));
    party.world.disk.fate = [fate] { return fate; };
    party[0].send(command::end_turn({}, {game::Ending::done, {table_of("Y11 Y12 Y13")}}));
    party.world.clock.advance(1h);
    party[1].disconnect();
    party[1].connect();
    EXPECT_EQ(party[1].room().presence.pause, play::Pause::storage);
    EXPECT_EQ(party[1].table(), "");
    EXPECT_EQ(party[1].ask(command::set_pause(true)), v1::ERROR_STORAGE_FAILING);
    EXPECT_EQ(party[1].ask(command::say("¿qué pasa?")), v1::ERROR_NONE);

    party.world.disk.fate = [] { return FakeDisk::Fate::stored; };
    party.world.clock.advance(2s);
    EXPECT_EQ(party[1].table(), "Y11 Y12 Y13");
    EXPECT_EQ(party[1].draw(), v1::ERROR_NONE);
  }
}

TEST(DamagedMatch, IsRefusedAndStopsNoOther) {
  for (const char* damage :
       {"UPDATE recent_events SET entry = x'ffff'", "DELETE FROM recent_events WHERE position = 1",
        "UPDATE recent_events SET entry = (SELECT entry FROM recent_events WHERE position = 1) WHERE position = 2",
        "DELETE FROM recent_events", "UPDATE rooms SET state = x'' WHERE phase = 'match'"}) {
    Party party(2, "family");
    party.start();
    party.mover().draw();
    party.mover().draw();
    party.guests.emplace_back(party.world, "Zoe").ask(command::create_room({}));
    party.world.disk.database().run(damage);
    party.restart_server();
    EXPECT_EQ(party[0].dismissal, v1::ERROR_ROOM_DAMAGED) << damage;
    EXPECT_EQ(party[2].ask(command::add_computer()), v1::ERROR_NONE);
  }
}

TEST(DamagedMatch, CanBeClosedAndKeepsItsFinishedRounds) {
  Party party(2, "family");
  party.start();
  party.play_round();
  party.world.disk.database().run("UPDATE rooms SET state = x'ffff'");
  party.restart_server();
  std::optional<v1::ErrorCode> outcome;
  party.world.gateway().rooms().submit(party.code, referee::CloseRoom{},
                                       [&](const Error& error) { outcome = protocol::encode(error).code(); });
  party.world.settle();
  EXPECT_EQ(outcome, v1::ERROR_NONE);
  EXPECT_EQ(party[0].ask(command::join_room(party.code)), v1::ERROR_NO_SUCH_ROOM);
  party[0].ask(command::list_history(0));
  EXPECT_EQ(party[0].replies.back().history().matches().at(0).rounds_size(), 1);
}

}  // namespace rummi::test
