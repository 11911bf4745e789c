#include <gmock/gmock.h>

#include "kit/circle.hpp"
#include "kit/notation.hpp"
#include "store/member_tables.hpp"

namespace rummi::test {

using namespace std::chrono_literals;
namespace command = protocol::command;

TEST(ClubLink, StillWorksAfterYearsAndShowsOnlyTheNameBeforeTheTap) {
  Circle club(1);
  club.world.clock.advance(24h * 1000);
  club.restart_server();
  Guest zoe(club.world, "Zoe");
  zoe.ask(command_of("peek { club_token: '" + club.token + "' }"));
  EXPECT_EQ(zoe.replies.back().preview().club().name(), "Los García");
  EXPECT_EQ(zoe.replies.back().preview().players_size(), 0);
  EXPECT_EQ(club.join(zoe), v1::ERROR_NONE);
  EXPECT_EQ(Guest(club.world, "Zoe", zoe.secret).welcome.clubs().at(0).name(), "Los García");
}

TEST(ClubLink, LetsARemovedMemberBackUntilItIsReplaced) {
  Circle club(3);
  const std::string own = club.play({1, 0});
  const std::string others = club.play({2, 0});
  club.page(club[1]);
  club.deed(club[0], "REMOVE", club.member("Beto"));
  EXPECT_EQ(last_page(club[1]).DebugString(), "id: 1\n");
  EXPECT_EQ(club[1].ask(command::fetch_round(own, 1)), v1::ERROR_NONE);
  EXPECT_EQ(club[1].ask(command::fetch_round(others, 1)), v1::ERROR_NO_SUCH_ROUND);

  EXPECT_EQ(club.join(club[1]), v1::ERROR_NONE);
  club.deed(club[0], "REMOVE", club.member("Beto"));
  club.order(club[0], "replace_link {}");
  EXPECT_EQ(club.join(club[1]), v1::ERROR_WRONG_CLUB_LINK);
  EXPECT_EQ(club.page(club[2]).token(), club.page(club[0]).token());
}

TEST(Membership, TakesInANewPhoneWithItsLeagueAndMatchesAndNothingElse) {
  Circle club(2);
  club.play({1, 0});
  club[1].ask(command::create_room({}));
  Guest& phone = club.guests.emplace_back(club.world, "beto");
  EXPECT_EQ(club.join(phone), v1::ERROR_NAME_IN_CLUB);
  EXPECT_EQ(club.join(phone, "same_person: true"), v1::ERROR_NONE);
  EXPECT_EQ(club.page(phone).role(), v1::CLUB_ROLE_APPLICANT);
  EXPECT_EQ(club.deed(club[0], "HAND_OVER", club.member("beto"), club.member("Beto")), v1::ERROR_NONE);

  const v1::ClubPage page = last_page(phone);
  ASSERT_EQ(page.members_size(), 2);
  EXPECT_TRUE(page.members(1).own());
  EXPECT_EQ(page.month().rows(0).member(), page.members(1).id());
  EXPECT_TRUE(club.page(club[1]).members(1).own()) << "the old phone stays";
  phone.ask(command::list_history(0));
  EXPECT_EQ(phone.replies.back().history().matches_size(), 1);
  EXPECT_EQ(Guest(club.world, "beto", phone.secret).welcome.rooms_size(), 0);
}

TEST(Membership, ThatIsClaimedLateKeepsTheResultsOfBoth) {
  Circle club(3);
  club.play({1, 0});
  club.play({2, 0});
  club.deed(club[2], "CLAIM", club.member("Beto"));
  club.deed(club[0], "HAND_OVER", club.member("Carmen"), club.member("Beto"));
  const v1::League league = club.league();
  ASSERT_EQ(league.rows_size(), 2);
  EXPECT_EQ(league.rows(0).matches_won(), 2);
  EXPECT_EQ(league.rows(1).duels(0).behind(), 2);
}

TEST(Membership, IsNotHandedOverOnceAnotherHasBeenClaimed) {
  Circle club(3);
  for (const char* name : {"Beto", "Ana"}) club.deed(club[2], "CLAIM", club.member(name));
  EXPECT_EQ(club.deed(club[0], "HAND_OVER", club.member("Carmen"), club.member("Beto")), v1::ERROR_NOT_NOW);
}

TEST(Membership, KeepsItsNamePlainBesideOneThatHasEnded) {
  Circle club(2);
  club.play({1, 0});
  club.deed(club[0], "REMOVE", club.member("Beto"));
  Guest phone(club.world, "Beto");
  club.join(phone, "same_person: false");
  EXPECT_EQ(club.page(phone).members(1).player().name(), "Beto");
  EXPECT_EQ(club.league().rows(0).player().name(), "Beto (2)");
}

TEST(Membership, IsNotGuessedAmongMembersOfOneName) {
  Circle club(2);
  club.join(club.guests.emplace_back(club.world, "Beto"), "same_person: false");
  Guest phone(club.world, "Beto");
  EXPECT_EQ(club.join(phone, "same_person: true"), v1::ERROR_NONE);
  EXPECT_EQ(club.page(phone).members(3).claims(), 0);
  club.deed(phone, "CLAIM", club.member("Beto (2)"));
  EXPECT_EQ(club.deed(club[0], "HAND_OVER", club.member("Beto (3)"), club.member("Beto (2)")), v1::ERROR_NONE);
}

TEST(Membership, OfTheOnlyKeeperGoesToTheirNewPhoneOnceTheOperatorHasMadeThatAKeeper) {
  Circle club(1);
  Guest phone(club.world, "ana");
  club.join(phone, "same_person: true");
  const auto [old_member, new_member] = std::pair(club.member("Ana"), club.member("ana"));
  store::Database& database = club.world.disk.database();
  store::make_keeper(database, ClubId{club.id}, store::roster_of(database, ClubId{club.id}).back().players()[0]);
  EXPECT_EQ(club.deed(phone, "HAND_OVER", new_member, old_member), v1::ERROR_NONE);
  EXPECT_EQ(club.drop(phone, old_member, 0), v1::ERROR_NONE);
  EXPECT_EQ(club.order(club[0], "follow: true"), v1::ERROR_NO_SUCH_CLUB);
}

TEST(Club, AlwaysHasAKeeperAndEndsWithItsLastMember) {
  Circle club(2);
  club.order(club[0], "leave {}");
  EXPECT_EQ(club.page(club[1]).role(), v1::CLUB_ROLE_KEEPER);
  club.order(club[1], "leave {}");
  EXPECT_EQ(club.join(club[0]), v1::ERROR_WRONG_CLUB_LINK);
}

TEST(Club, ThatIsClosedLeavesItsTablesPlayingAndEachPlayerTheirOwnHistory) {
  Circle club(2);
  club.play({0, 1});
  club.open_table({0, 1});
  club.page(club[1]);
  club.order(club[0], "close {}");
  EXPECT_EQ(last_page(club[1]).role(), v1::CLUB_ROLE_NONE);
  club.play({0, 1});
  club[1].ask(command::list_history(0));
  EXPECT_EQ(club[1].replies.back().history().matches_size(), 2);
}

TEST(RemovingAName, ReachesTheMembersTheLeagueAndTheHistoryOfAClub) {
  Circle club(3);
  club.play({1, 2, 0});
  club.deed(club[0], "REMOVE", club.member("Carmen"));
  club.page(club[0]);
  for (const int person : {1, 2}) EXPECT_EQ(club[person].ask(command::remove_name()), v1::ERROR_NONE);
  std::string seen = last_page(club[0]).DebugString() + club.league().DebugString();
  club.order(club[0], "history {}");
  seen += club[0].replies.back().DebugString();
  EXPECT_THAT(seen, testing::Not(testing::ContainsRegex("Beto|Carmen")));
  EXPECT_EQ(club.league().rows_size(), 3);
}

TEST(RemovingAName, ReachesTheClubsMatchesOfEachEarlierPhone) {
  Circle club(2);
  club.play({1, 0});
  for (const char* name : {"beto", "BETO"}) {
    club.join(club.guests.emplace_back(club.world, name), "same_person: true");
    EXPECT_EQ(club.deed(club[0], "HAND_OVER", club.member(name), club.member("Beto")), v1::ERROR_NONE);
  }
  EXPECT_EQ(club.guests.back().ask(command::remove_name()), v1::ERROR_NONE);
  club.order(club[0], "history {}");
  const v1::MatchSummary& match = club[0].replies.back().history().matches(0);
  EXPECT_TRUE(match.players(0).nameless());
  EXPECT_EQ(match.players(1).name(), "Ana");
}

TEST(ClubLimits, EachHaveARefusalThatNamesTheLimit) {
  Circle club(2, {.clubs = {.members = 3, .applicants = 1, .clubs_per_player = 2, .open_tables = 1, .clubs = 3}});
  const auto refusal = [](const Guest& guest) {
    return std::pair(guest.replies.back().error().code(), guest.replies.back().error().argument());
  };
  for (const char* name : {"Carmen", "Diego", "Elena"}) club.join(club.guests.emplace_back(club.world, name));
  EXPECT_EQ(refusal(club[3]), std::pair(v1::ERROR_CLUB_FULL, 3U));
  club.order(club[0], "needs_approval: true");
  for (const int person : {3, 4}) club.join(club[person]);
  EXPECT_EQ(refusal(club[4]), std::pair(v1::ERROR_TOO_MANY_APPLICANTS, 1U));
  EXPECT_EQ(club.deed(club[0], "ADMIT", club.member("Diego")), v1::ERROR_CLUB_FULL);

  for (const int person : {0, 0, 1, 2}) club.order(club[person], "start { name: 'Otro' }");
  EXPECT_EQ(refusal(club[0]), std::pair(v1::ERROR_TOO_MANY_CLUBS, 2U));
  EXPECT_EQ(refusal(club[2]), std::pair(v1::ERROR_SERVER_FULL, 3U));

  club.open_table({0});
  club[1].ask(command_of("create_room { club: 1 }"));
  EXPECT_EQ(refusal(club[1]), std::pair(v1::ERROR_TOO_MANY_TABLES, 1U));
  club.world.clock.advance(61min);
  EXPECT_EQ(club[1].ask(command_of("create_room { club: 1 }")), v1::ERROR_NONE);
}

TEST(ClubLimits, SlowDownWhoeverGuessesLinks) {
  Circle club(1);
  Guest zoe(club.world, "Zoe", "", {"203.0.113.1", false});
  for (int tries = 0; tries < Limits().wrong_club_links.at_once; tries += 2) {
    EXPECT_EQ(club.order(zoe, "join { token: 'wrong' }"), v1::ERROR_WRONG_CLUB_LINK);
    EXPECT_EQ(zoe.ask(command_of("peek { club_token: 'wrong' }")), v1::ERROR_WRONG_CLUB_LINK);
  }
  EXPECT_EQ(club.join(zoe), v1::ERROR_TOO_MANY_WRONG_LINKS);
  club.world.clock.advance(60s);
  EXPECT_EQ(club.join(zoe), v1::ERROR_NONE);
}

TEST(ClubSettings, TakeTextAsPeopleTypeItAndNameWhatIsWrong) {
  Circle club(1);
  EXPECT_EQ(club.order(club[0], "name: '  <b>Los\\n Pérez</b>\\'; -- '"), v1::ERROR_NONE);
  EXPECT_EQ(club.page(club[0]).name(), "<b>Los Pérez</b>'; --");
  for (const auto& [text, refusal] : std::map<std::string, v1::ErrorCode>{
           {"name: ' '", v1::ERROR_BAD_CLUB_NAME},
           {"name: '" + std::string(41, 'a') + "'", v1::ERROR_BAD_CLUB_NAME},
           {"rules { rounds: 0 }", v1::ERROR_BAD_RULES},
           {"time_zone: 'Europe/Atlantis'", v1::ERROR_BAD_TIME_ZONE},
           {"start { name: 'Club' time_zone: 'Europe/Atlantis' }", v1::ERROR_BAD_TIME_ZONE},
           {"time_zone: 'Europe/../UTC'", v1::ERROR_BAD_TIME_ZONE},
           {"next_game: 5", v1::ERROR_BAD_TIME},
           {"next_game: 1900000000", v1::ERROR_BAD_TIME},
           {"deed { deed: DEED_REMOVE member: 77 }", v1::ERROR_NO_SUCH_MEMBER},
           {"", v1::ERROR_UNKNOWN_COMMAND}}) {
    EXPECT_EQ(club.order(club[0], text), refusal) << text;
  }
}

}  // namespace rummi::test
