// A seat that changes hands, or devices.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "kit/guest.hpp"
#include "kit/notation.hpp"

namespace rummi::test {

using namespace std::chrono_literals;
namespace command = protocol::command;

/// Beto has extra time and has taken a hint. It is his turn, and he has gone.
class Handover : public testing::Test {
 protected:
  Handover() {
    party_[0].ask(command_of("set_handicap { seat: 1 extra_seconds: 300 may_hint: true }"));
    party_.start(rigged_deal({"", ""}));
    party_[0].draw();
    party_[1].ask(command::take_hint(party_[1].room().match.turn));
    party_[1].disconnect();
  }

  Guest& give_to(const std::string& name) {
    Guest& taker = party_.guests.emplace_back(party_.world, name);
    taker.ask(command_of("claim_seat { seat: 1 code: '" + party_.code + "' }"));
    same_name_ = party_[0].room().presence.claims.at(0).same_name;
    EXPECT_EQ(party_[0].ask(command_of("give_seat { seat: 1 name: '" + name + "' }")), v1::ERROR_NONE);
    EXPECT_EQ(taker.ask(command::return_to_room(party_.code)), v1::ERROR_NONE);
    return taker;
  }
  const play::Player& seat() { return party_[0].room().players[1]; }

  Party party_{2, "boxed rounds=1"};
  bool same_name_ = false;
};

TEST_F(Handover, GivesAnotherPersonNoExtraTimeOrHintsAndReturnsThemWithTheSeat) {
  const Guest& zoe = give_to("Zoe");
  EXPECT_FALSE(same_name_);
  EXPECT_EQ(std::pair(seat().handicap, seat().hints), std::pair(play::Handicap{}, 0));
  EXPECT_EQ(zoe.clock, 60s);
  party_.restart_server();
  party_[1].ask(command_of("join_room { take_back: true code: '" + party_.code + "' }"));
  EXPECT_EQ(std::pair(seat().handicap, seat().hints), std::pair(play::Handicap{300, true}, 1));
  EXPECT_THAT(seat().shared_with, testing::ElementsAre("Zoe"));
}

TEST_F(Handover, ToTheSamePersonInAnotherBrowserKeepsTheirExtraTime) {
  give_to("BETO");
  EXPECT_TRUE(same_name_);
  EXPECT_EQ(seat().handicap, (play::Handicap{300, true}));
}

TEST_F(Handover, LeavesTheResultWithWhoeverBeganAndTheMatchInBothHistories) {
  Guest& zoe = give_to("Zoe");
  party_[1].connect();
  party_.play_match();
  for (Guest* holder : {&party_[1], &zoe}) {
    holder->ask(command::list_history(0));
    const play::ScoreSheet sheet = protocol::decode(holder->replies.back().history().matches(0));
    EXPECT_EQ(std::pair(index(sheet.seat), sheet.stood_in), std::pair(1, holder == &zoe));
    EXPECT_EQ(sheet.players[1].name, "Beto");
    EXPECT_THAT(sheet.players[1].shared_with, testing::ElementsAre("Zoe"));
    EXPECT_EQ(holder->ask(command::fetch_round(sheet.id, 1)), v1::ERROR_NONE);
    holder->ask(command::ask_standings());
    EXPECT_EQ(holder->replies.back().standings().rows_size(), holder == &zoe ? 0 : 2);
  }
}

TEST_F(Handover, LosesTheNameOfEitherHolderWhoRemovesIt) {
  Guest& zoe = give_to("Zoe");
  party_[1].connect();
  EXPECT_EQ(party_[1].ask(command::remove_name()), v1::ERROR_NONE);
  EXPECT_THAT(seat().shared_with, testing::ElementsAre(""));
  party_.play_match();
  zoe.ask(command::leave_room());
  EXPECT_EQ(zoe.ask(command::remove_name()), v1::ERROR_NONE);
  party_[0].ask(command::list_history(0));
  EXPECT_THAT(party_[0].replies.back().DebugString(), testing::Not(testing::ContainsRegex("Beto|Zoe")));
}

TEST(SecondDevice, KeepsTheSeatWhenTheFirstWakesUntilThatAsksForIt) {
  Party party(2, "boxed");
  party.start();
  Guest tablet(party.world, second_device(party[1]));
  party[1].disconnect();
  tablet.ask(command::return_to_room(party.code));
  party[1].connect();
  EXPECT_TRUE(tablet.in_room());
  EXPECT_EQ(party[1].dismissal, v1::ERROR_SEAT_TAKEN);
  EXPECT_EQ(party[1].ask(command::return_to_room(party.code)), v1::ERROR_NONE);
  EXPECT_EQ(tablet.dismissal, v1::ERROR_SEAT_TAKEN);
}

TEST(Namesake, InALobbyIsAskedAndCanHaveTheSeatEvenIfItMoves) {
  Party party(3, "boxed");
  Guest& again = party.guests.emplace_back(party.world, "beto");
  const v1::Command claim = command_of("claim_seat { seat: 1 name: 'Beto' code: '" + party.code + "' }");
  EXPECT_EQ(again.ask(command_of("join_room { asks_about_namesake: true code: '" + party.code + "' }")),
            v1::ERROR_NAME_AT_TABLE);
  EXPECT_EQ(again.ask(claim), v1::ERROR_SEAT_IN_USE);
  party[1].disconnect();
  party[0].ask(command::move_seat(1, 2));
  EXPECT_EQ(again.ask(claim), v1::ERROR_NONE);
  EXPECT_EQ(party[0].ask(command_of("give_seat { seat: 2 name: 'beto' }")), v1::ERROR_NONE);
  EXPECT_EQ(again.ask(command::return_to_room(party.code)), v1::ERROR_NONE);
  party.start();
  EXPECT_EQ(again.room().seats(), 3);
  EXPECT_THAT(again.room().players[2].shared_with, testing::IsEmpty()) << "the match is all his";
}

}  // namespace rummi::test
