#include <gtest/gtest.h>

#include "kit/circle.hpp"
#include "kit/days.hpp"
#include "protocol/codec.hpp"

namespace rummi::test {
namespace {

using namespace std::chrono_literals;
namespace command = protocol::command;

std::vector<play::ListedRoom> listed_on(const Guest& device) { return protocol::decode(device.welcome).listed; }

TEST(Listing, OfASleepingMatchHasWhoseTurnItIsWhatHappenedAndTheTimeLeft) {
  DaysParty party(2);
  const play::Identity tablet_of_beto = second_device(party[1]);
  party[0].done("Y11 Y12 Y13");
  party[0].ask(command::say("your go"));
  party.all_go();
  const Guest tablet(party.world, tablet_of_beto);
  const play::ListedRoom room = listed_on(tablet).at(0);
  EXPECT_EQ(party.world.gateway().rooms().size(), 0);
  EXPECT_TRUE(room.needs_player());
  EXPECT_EQ(room.progress.last_turn, (play::TurnOutline{game::Seat{}, game::Ending::done, 3}));
  EXPECT_EQ(room.clock_ms, kDay - 3min);
  EXPECT_EQ(room.unread, 1);

  party.world.clock.advance(kDay);
  EXPECT_FALSE(listed_on(tablet).at(0).needs_player());
  EXPECT_EQ(listed_on(tablet).at(0).progress.last_turn.value().ending, game::Ending::time_out);
}

TEST(Listing, OfALiveMatchFollowsEachTurnAndIsKeptOnceEveryoneHasGone) {
  DaysParty party(2, "family turn_seconds=0");
  Guest tablet(party.world, second_device(party[1]));
  EXPECT_FALSE(listed_on(tablet).at(0).needs_player());
  party[0].draw();
  EXPECT_TRUE(listed_on(tablet).at(0).needs_player());
  party.all_go();
  party.world.restart();
  tablet.connect();
  EXPECT_EQ(listed_on(tablet).at(0).progress.mover, game::seat_at(1));
  EXPECT_FALSE(listed_on(tablet).at(0).needs_player());
}

TEST(Listing, KeepsAMatchOverDaysUntilItsEndHasBeenSeen) {
  DaysParty party(2, "family turn_days=1 rounds=1", {"K1 K2 K3 K4 K5 K6 K7 K8 K9 K10 K11 R1 R2 R3"});
  const Guest tablet(party.world, second_device(party[1]));
  party[0].done(Circle::kWholeRack);
  EXPECT_TRUE(listed_on(tablet).at(0).progress.finished);
  party[1].ask(command_of("mark_seen { rounds: 1 }"));
  EXPECT_TRUE(listed_on(tablet).empty());
  party[0].ready();
  EXPECT_EQ(listed_on(tablet).size(), 1);
}

TEST(Listing, HasAClubsLiveTableOnlyWhileSomeoneWaitsThere) {
  Circle club(2);
  const Guest tablet(club.world, second_device(club[1]));
  club.open_table({0});
  EXPECT_EQ(listed_on(tablet).at(0).club_name, "Los García");
  EXPECT_FALSE(listed_on(tablet).at(0).seat);
  club[0].disconnect();
  EXPECT_TRUE(listed_on(tablet).empty());
}

TEST(Listing, HasAnInvitationOnlyForThoseWhoAreInvited) {
  Circle club(3);
  const Guest beto(club.world, second_device(club[1]));
  const Guest carmen(club.world, second_device(club[2]));
  club[0].ask(command_of("create_room { club: " + std::to_string(club.id) +
                         " invited: " + std::to_string(club.member("Beto")) + " }"));
  EXPECT_TRUE(listed_on(beto).at(0).invited);
  EXPECT_TRUE(listed_on(carmen).empty());
  club[1].ask(command_of("decline_invitation { code: '" + club[0].room().code + "' }"));
  EXPECT_TRUE(listed_on(beto).empty());
}

TEST(Listing, TellsOnlyKeepersWhoIsToBeLetIn) {
  Circle club(2);
  const Guest keeper(club.world, second_device(club[0]));
  const Guest member(club.world, second_device(club[1]));
  club.order(club[0], "needs_approval: true");
  Guest zoe(club.world, "Zoe");
  club.join(zoe);
  EXPECT_EQ(keeper.welcome.requests(0).names(0), "Zoe");
  EXPECT_EQ(member.welcome.requests_size(), 0);
  club.deed(club[0], "ADMIT", club.member("Zoe"));
  EXPECT_EQ(keeper.welcome.requests_size(), 0);
}

}  // namespace
}  // namespace rummi::test
