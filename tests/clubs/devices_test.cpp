// A member on several devices, and what follows when people come and go.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "kit/circle.hpp"
#include "kit/notation.hpp"
#include "store/journal_tables.hpp"
#include "store/result_tables.hpp"

namespace rummi::test {

using namespace std::chrono_literals;
namespace command = protocol::command;

/// Beto and Ana are in a match that he is about to win, and his iPad has been lost.
class LostDevice : public testing::Test {
 protected:
  LostDevice() {
    club_.open_table({1, 0});
    club_.start_rigged({1, 0});
    rack_ = club_[1].round().rack;
    club_[1].disconnect();
  }

  Circle club_{3};
  game::Tiles rack_;
};

TEST_F(LostDevice, ItsSuccessorGetsTheSeatAndEveryoneIsToldWhoLetItIn) {
  Guest& phone = club_.add_device("Beto");
  EXPECT_THAT(phone.welcome.rooms(), testing::ElementsAre(club_.code));
  EXPECT_EQ(club_.page(phone).tables(0).seat(), 0);
  EXPECT_EQ(club_[0].room().presence.let_in.at(0).by, "Ana");
  EXPECT_EQ(club_.page(club_[2]).let_in().at(0).member(), "Beto");
  club_.world.restart();
  for (Guest* guest : {&club_[0], &phone}) guest->connect();
  EXPECT_EQ(phone.ask(command::return_to_room(club_.code)), v1::ERROR_NONE);
  EXPECT_EQ(phone.round().rack, rack_);
  club_[1].connect();
  EXPECT_EQ(club_[1].dismissal, v1::ERROR_SEAT_TAKEN);

  EXPECT_EQ(phone.done(Circle::kWholeRack), v1::ERROR_NONE);
  const v1::LeagueRow row = club_.league().rows(0);
  EXPECT_EQ(std::tuple(row.player().name(), row.matches_won(), row.marked()), std::tuple("Beto", 1U, 0U));
  for (Guest* device : {&club_[1], &phone}) {
    device->ask(command::list_history(0));
    EXPECT_FALSE(device->replies.back().history().matches().at(0).stood_in());
  }
}

TEST_F(LostDevice, CanUndoAnImpostorWhoCannotDropIt) {
  Guest& impostor = club_.add_device("Beto");
  impostor.ask(command::return_to_room(club_.code));
  EXPECT_EQ(club_.drop(impostor, club_.member("Beto"), 0), v1::ERROR_NOT_KEEPER);
  club_[1].connect();
  const v1::ClubNews news = club_[1].welcome.news().at(0);
  EXPECT_EQ(std::tuple(news.kind(), news.by(), news.device()),
            std::tuple(v1::NEWS_KIND_DEVICE_ADDED, "Ana", v1::DEVICE_KIND_IPAD));
  EXPECT_EQ(club_[1].ask(protocol::encode(play::request::AnswerNews{news.id(), true})), v1::ERROR_NONE);

  EXPECT_FALSE(impostor.in_room());
  EXPECT_EQ(impostor.welcome.news().at(0).kind(), v1::NEWS_KIND_DROPPED);
  EXPECT_EQ(impostor.ask(command::return_to_room(club_.code)), v1::ERROR_NO_SUCH_ROOM);
  EXPECT_EQ(club_[1].ask(command::return_to_room(club_.code)), v1::ERROR_NONE);
  EXPECT_EQ(club_.page(club_[2]).let_in_size(), 1) << "the trace stays";
  EXPECT_EQ(club_[0].room().presence.let_in.size(), 1);
}

TEST_F(LostDevice, CannotBeOutrankedByAnImpostorWhoJoinsItsMemberToAnother) {
  EXPECT_EQ(club_.deed(club_.add_device("Beto"), "CLAIM", club_.member("Carmen")), v1::ERROR_NOT_NOW);
  club_[1].connect();
  EXPECT_EQ(club_.deed(club_[1], "CLAIM", club_.member("Carmen")), v1::ERROR_NONE);
}

TEST_F(LostDevice, OnceDroppedIsSomeoneElseWhomTheMembersErasureLeavesAlone) {
  Guest& phone = club_.add_device("Beto");
  EXPECT_EQ(club_.drop(club_[0], club_.member("Beto"), 0), v1::ERROR_NONE);
  phone.ask(command::return_to_room(club_.code));
  phone.done(Circle::kWholeRack);
  for (Guest* guest : {&club_[0], &phone}) guest->ask(command::leave_room());
  club_[1].connect();
  club_[1].ask(command_of("edit_profile { name: 'Zoe' }"));
  club_.play({0, 1});
  EXPECT_EQ(club_.league().rows(0).matches() + club_.league().rows(1).matches(), 3) << "Ana's two, and Beto's one";

  EXPECT_EQ(phone.ask(command::remove_name()), v1::ERROR_NONE);
  club_.order(club_[0], "history {}");
  EXPECT_THAT(club_[0].replies.back().DebugString(),
              testing::AllOf(testing::HasSubstr("Zoe"), testing::Not(testing::HasSubstr("Beto"))));
}

TEST_F(LostDevice, LosesItsNameAtItsTableInItsPreviewAndInTheChatWhenTheMemberRemovesIt) {
  club_[1].connect();
  club_[1].ask(command::say("hola"));
  club_[1].disconnect();
  EXPECT_EQ(club_.add_device("Beto").ask(command::remove_name()), v1::ERROR_NONE);
  EXPECT_TRUE(club_[0].room().players[0].nameless);
  v1::ServerMessage forgetting;
  forgetting.set_forget_speaker("Beto");
  EXPECT_THAT(club_[0].frames, testing::Contains(forgetting.SerializeAsString()));
  club_[2].ask(command_of("peek { room: '" + club_.code + "' }"));
  EXPECT_THAT(club_[2].replies.back().DebugString() + club_.page(club_[2]).DebugString(),
              testing::Not(testing::HasSubstr("Beto")));
  club_[1].connect();
  EXPECT_EQ(club_[1].welcome.name(), "Beto") << "that player is not erased, only out of the club";
  EXPECT_EQ(club_[1].welcome.news().rbegin()->kind(), v1::NEWS_KIND_LEFT);
}

TEST(ThatIsMe, WorksForSomeoneWhoHasLeft) {
  Circle club(2);
  club.play({1, 0});
  club.order(club[1], "leave {}");
  Guest& phone = club.add_device("Beto");
  EXPECT_EQ(club.page(phone).month().rows(0).member(), club.member("Beto"));
}

TEST(ThatIsMe, DoesNotBringBackADeviceThatWasBanned) {
  Circle club(2);
  club.play({1, 0});
  const auto set_banned = [&](bool banned) {
    club.world.gateway().set_banned(PlayerId{2}, banned,
                                    [](ErrorCode outcome) { EXPECT_EQ(outcome, ErrorCode::none); });
    club.world.settle();
  };
  set_banned(true);
  EXPECT_EQ(club.page(club.add_device("Beto")).month().rows(0).player().name(), "Beto");
  set_banned(false);
  club[1].connect();
  EXPECT_EQ(club.page(club[1]).members_size(), 0);
}

TEST(JoiningMembers, WhoBothPlayedAMatchLoseBothNamesThereWhenTheNameIsRemoved) {
  Circle club(3);
  club.play({1, 2, 0});
  club.deed(club[2], "CLAIM", club.member("Beto"));
  club.deed(club[0], "HAND_OVER", club.member("Carmen"), club.member("Beto"));
  EXPECT_EQ(club[1].ask(command::remove_name()), v1::ERROR_NONE);
  club.order(club[0], "history {}");
  EXPECT_THAT(club[0].replies.back().DebugString(),
              testing::AllOf(testing::HasSubstr("Ana"), testing::Not(testing::ContainsRegex("Beto|Carmen"))));
}

TEST(JoiningMembers, CountsAMatchThatBothPlayedOnceAndKeepsTheirRunInOrder) {
  Circle club(3);
  for (const std::vector<int>& places : {std::vector{1, 0}, {2, 0}, {1, 2, 0}, {2, 0}}) club.play(places);
  club.deed(club[2], "CLAIM", club.member("Beto"));
  club.deed(club[0], "HAND_OVER", club.member("Carmen"), club.member("Beto"));
  const v1::LeagueRow row = club.league().rows(0);
  EXPECT_EQ(std::tuple(row.matches(), row.matches_won(), row.longest_run(), row.duels(0).ahead()),
            std::tuple(4U, 4U, 4U, 4U));
}

TEST(LeavingInMidMatch, KeepsTheLossEvenAmongGuests) {
  Circle club(2);
  Guest& zoe = club.guests.emplace_back(club.world, "Zoe");
  club.open_table({1, 2});
  club[1].ask(command::move_seat(1, 0));
  club[1].ask(command::start_match());
  store::append_line(club.world.disk.database(), {club.world.stored(club.code).record().match,
                                                  0,
                                                  {rigged_deal({"K1 K2 K3 K4 K5 K6 K7 K8 K9 K10 K11 R1 R2 R3", ""})}});
  club.restart_server();
  club.order(club[1], "leave {}");
  EXPECT_EQ(zoe.done(Circle::kWholeRack), v1::ERROR_NONE);
  club.join(club[1]);
  const v1::LeagueRow row = club.league().rows().at(0);
  EXPECT_EQ(std::tuple(row.member(), row.matches(), row.matches_won()), std::tuple(club.member("Beto"), 1U, 0U));
}

TEST(AGuestsSeat, CountsForNoMemberWhoTakesIt) {
  Circle club(2);
  Guest& zoe = club.guests.emplace_back(club.world, "Zoe");
  club.open_table({0, 2});
  club[0].ask(command::move_seat(1, 0));
  club.start_rigged({0, 2});
  zoe.disconnect();
  club[1].ask(command_of("claim_seat { seat: 0 code: '" + club.code + "' }"));
  club[0].ask(command_of("give_seat { seat: 0 name: 'Beto' }"));
  club[1].ask(command::return_to_room(club.code));
  EXPECT_EQ(club[1].done(Circle::kWholeRack), v1::ERROR_NONE);
  ASSERT_EQ(club.league().rows_size(), 1);
  EXPECT_EQ(club.league().rows(0).player().name(), "Ana");
}

TEST(AGuest, WhoIsInvitedAfterAMatchKeepsItsResult) {
  Circle club(2);
  Guest& zoe = club.guests.emplace_back(club.world, play::Identity{.name = "Zoe", .follows = true});
  club.play({0, 2});
  const v1::Command invitation = protocol::encode(play::request::InviteGuest{club.play({0, 2}), 1});
  EXPECT_EQ(club[1].ask(invitation), v1::ERROR_NOT_SEATED);
  EXPECT_EQ(zoe.ask(invitation), v1::ERROR_NO_SUCH_CLUB);
  EXPECT_EQ(club[0].ask(invitation), v1::ERROR_NONE);
  EXPECT_EQ(zoe.ask(protocol::encode(play::request::AnswerNews{zoe.welcome.news().at(0).id(), true})), v1::ERROR_NONE);
  EXPECT_EQ(zoe.welcome.clubs().at(0).role(), v1::CLUB_ROLE_MEMBER);
  const v1::LeagueRow row = club.league().rows().at(1);
  EXPECT_EQ(std::tuple(row.player().name(), row.matches(), row.duels().at(0).behind()), std::tuple("Zoe", 1U, 1U));
}

TEST(ARemovedMembersTables, PassToAMemberOrLeaveTheClub) {
  Circle club(3);
  club.open_table({1});
  club[1].ask(command::add_computer());
  club[1].ask(command::start_match());
  const std::string alone = club.code;
  club[1].session().step_out();
  club[1].disconnect();
  club[1].connect();
  club.open_table({1, 2});
  club.world.clock.advance(5min);
  club.deed(club[0], "REMOVE", club.member("Beto"));

  EXPECT_EQ(club.world.stored(alone).record().club, ClubId::none);
  ASSERT_EQ(club.page(club[0]).tables_size(), 1);
  EXPECT_EQ(club[1].ask(command::remove_seat(1)), v1::ERROR_NOT_HOST);
  club[2].disconnect();
  club.world.clock.advance(5min);
  EXPECT_EQ(club[1].ask(command::remove_seat(1)), v1::ERROR_NOT_HOST) << "nor does he stand in for her";
  EXPECT_EQ(club.order(club[0], "close_table: '" + alone + "'"), v1::ERROR_NO_SUCH_ROOM);
  EXPECT_EQ(club.order(club[0], "close_table: '" + club.code + "'"), v1::ERROR_NONE);
  EXPECT_EQ(club[1].dismissal, v1::ERROR_ROOM_CLOSED);
}

TEST(ABan, ReachesClubsAndFinishedTables) {
  Circle club(3);
  club.open_table({1, 2});
  club.start_rigged({1, 2});
  club[1].done(Circle::kWholeRack);
  club.world.gateway().set_banned(PlayerId{2}, true, [](ErrorCode outcome) { EXPECT_EQ(outcome, ErrorCode::none); });
  club.world.settle();
  EXPECT_TRUE(club[2].room().players[0].left);
  club.order(club[0], "leave {}");
  const v1::ClubPage page = club.page(club[2]);
  EXPECT_EQ(std::pair(page.members_size(), page.role()), std::pair(1, v1::CLUB_ROLE_KEEPER));
}

TEST(ClubNews, SaysWhereEachPersonStands) {
  Circle club(1);
  club.order(club[0], "needs_approval: true");
  Guest& zoe = club.guests.emplace_back(club.world, play::Identity{.name = "Zoe", .follows = true});
  const auto news = [&] {
    return zoe.welcome.news().empty() ? v1::NEWS_KIND_NONE : zoe.welcome.news().rbegin()->kind();
  };
  club.join(zoe);
  EXPECT_EQ(zoe.welcome.clubs().at(0).role(), v1::CLUB_ROLE_APPLICANT);
  club.deed(club[0], "REFUSE", club.member("Zoe"));
  EXPECT_EQ(std::pair(news(), zoe.welcome.clubs_size()), std::pair(v1::NEWS_KIND_REFUSED, 0));
  club.join(zoe);
  EXPECT_EQ(news(), v1::NEWS_KIND_NONE);
  club.order(club[0], "needs_approval: false");
  EXPECT_EQ(news(), v1::NEWS_KIND_ADMITTED);
  club.deed(club[0], "MAKE_KEEPER", club.member("Zoe"));
  EXPECT_EQ(news(), v1::NEWS_KIND_MADE_KEEPER);
  club.deed(club[0], "REMOVE", club.member("Zoe"));
  EXPECT_EQ(news(), v1::NEWS_KIND_REMOVED);
  club.join(zoe);
  club.order(club[0], "close {}");
  EXPECT_EQ(news(), v1::NEWS_KIND_CLOSED);
  zoe.ask(protocol::encode(play::request::AnswerNews{zoe.welcome.news().at(0).id()}));
  EXPECT_EQ(news(), v1::NEWS_KIND_NONE);
}

TEST(League, ListsEveryPresentMemberAmongManyFormerOnesAndCrownsNobodyOfTheFuture) {
  Circle club(2);
  club.play({0, 1});
  store::Database& database = club.world.disk.database();
  for (int former = 100; former < 800; ++former) {
    database.run("INSERT INTO club_members VALUES (?, 1, 0, 0, 'Gone', 0, 0, NULL, 0, 0)", former);
    database.run("INSERT INTO league_tallies VALUES (1, 0, 0, ?, 9, 0, 0, 9, 0, 18, 0, 0, 0, 0)", former);
  }
  for (const int period : {1970, 197001, 2031, 203105})
    database.run("INSERT INTO league_tallies VALUES (1, 0, ?, 1, 1, 120, 1, 1, 1, 1, 0, 0, 1, 1)", period);
  const v1::League league = club.league();
  EXPECT_EQ(league.rows_size(), 502);
  EXPECT_EQ(league.rows(1).player().name(), "Beto");
  EXPECT_EQ(league.rows(1).duels_size(), 1);
  EXPECT_EQ(league.periods_size(), 2) << "this month and this year";
}

TEST(JoiningMembers, WhoSitAtOneTableLetsEitherDeviceHaveTheSeatThatIsLeft) {
  Circle club(3);
  club.open_table({0, 1, 2});
  club.start_rigged({0, 1, 2});
  club.deed(club[2], "CLAIM", club.member("Beto"));
  club.deed(club[0], "HAND_OVER", club.member("Carmen"), club.member("Beto"));
  EXPECT_EQ(club.deed(club[2], "CLAIM", club.member("Ana")), v1::ERROR_NOT_NOW) << "only a member's first device may";
  club[2].ask(command::leave_room());
  EXPECT_EQ(club[2].ask(command::return_to_room(club.code)), v1::ERROR_NONE);
  EXPECT_EQ(club[2].room().seat, game::seat_at(1));
  EXPECT_EQ(club[0].done(Circle::kWholeRack), v1::ERROR_NONE);
  EXPECT_EQ(club[1].ask(command::remove_name()), v1::ERROR_NONE);
  club.order(club[0], "history {}");
  EXPECT_THAT(club[0].replies.back().DebugString(), testing::Not(testing::ContainsRegex("Beto|Carmen")));
}

TEST(AHostsRemoval, HoldsOnEachOfAMembersDevices) {
  Circle club(2);
  Guest& phone = club.add_device("Beto");
  club.open_table({0, 1});
  club[0].ask(command::remove_seat(1));
  EXPECT_EQ(phone.ask(command::join_room(club.code, false, true)), v1::ERROR_REMOVED_BY_HOST);
}

TEST(League, MovesAMatchOfAWrongClockToThePresentMonth) {
  Circle club(2);
  club.play({0, 1});
  store::Database& database = club.world.disk.database();
  database.run("UPDATE club_matches SET month = 203105");
  for (const int member : {1, 2}) store::recount(database, ClubId{club.id}, MemberId{member});
  EXPECT_EQ(club.league(202701).rows_size(), 0);
  club.play({0, 1});
  EXPECT_EQ(club.league(202701).rows().at(0).matches_won(), 2);
  EXPECT_EQ(club.league(2031).rows_size(), 0);
}

}  // namespace rummi::test
