#include <gtest/gtest.h>

#include "kit/circle.hpp"
#include "kit/days.hpp"

namespace rummi::test {
namespace {

namespace command = protocol::command;

/// Ana has invited Beto and Carmen, and has gone. Diego is in the club too.
struct ChosenMembers : testing::Test {
  ChosenMembers() {
    EXPECT_EQ(invite({club.member("Beto"), club.member("Carmen")}), v1::ERROR_NONE);
    club.code = club[0].room().code;
    club[0].disconnect();
  }

  v1::ErrorCode invite(const std::vector<std::uint32_t>& members) {
    v1::Command wish = command_of("create_room { club: " + std::to_string(club.id) + " }");
    for (const std::uint32_t member : members) wish.mutable_create_room()->add_invited(member);
    return club[0].ask(wish);
  }
  v1::ErrorCode accept(int person) { return club[person].ask(command::join_room(club.code, false, true)); }
  v1::ErrorCode decline(int person) {
    return club[person].ask(command_of("decline_invitation { code: '" + club.code + "' }"));
  }
  play::Phase phase() { return club.world.stored(club.code).phase(); }

  Circle club{4};
};

TEST_F(ChosenMembers, AcceptWhenTheyNextComeAndTheMatchBeginsWithTheLast) {
  EXPECT_EQ(accept(1), v1::ERROR_NONE);
  EXPECT_EQ(club[1].room().presence.invited, std::vector<std::string>{"Carmen"});
  EXPECT_EQ(club[1].room().rules.turn_days, 1);
  club[1].disconnect();
  club.world.clock.advance(3 * kDay);
  EXPECT_EQ(phase(), play::Phase::lobby);
  EXPECT_EQ(accept(2), v1::ERROR_NONE);
  EXPECT_EQ(club[2].room().phase(), play::Phase::playing);
  EXPECT_EQ(club[2].room().seats(), 3);
}

TEST_F(ChosenMembers, PlayWithoutOneWhoDeclinesOrLeavesTheClub) {
  accept(1);
  decline(3);
  EXPECT_EQ(phase(), play::Phase::lobby);
  club[1].disconnect();
  club.world.clock.advance(kDay);
  club.order(club[2], "leave {}");
  EXPECT_EQ(phase(), play::Phase::playing);
}

TEST_F(ChosenMembers, WhoAllDeclineLeaveALobbyThatSaysSo) {
  decline(1);
  decline(2);
  club[0].connect();
  EXPECT_EQ(phase(), play::Phase::lobby);
  EXPECT_EQ(club[0].room().presence.declined, (std::vector<std::string>{"Beto", "Carmen"}));
}

TEST_F(ChosenMembers, AloneSeeTheTableAndHaveSeatsKept) {
  EXPECT_TRUE(club.page(club[1]).tables(0).invited());
  EXPECT_EQ(club.page(club[3]).tables_size(), 0);
  club[0].connect();
  for (int computer = 0; computer < 3; ++computer) club[0].ask(command::add_computer());
  EXPECT_EQ(accept(3), v1::ERROR_ROOM_FULL);
  EXPECT_EQ(accept(1), v1::ERROR_NONE);
}

TEST_F(ChosenMembers, MustBeMembersOfThatClub) {
  club[0].connect();
  club[0].ask(command::leave_room());
  EXPECT_EQ(invite({999}), v1::ERROR_NO_SUCH_MEMBER);
}

}  // namespace
}  // namespace rummi::test
