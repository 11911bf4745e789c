#include "clubs/roster.hpp"

#include <gtest/gtest.h>

namespace rummi::test {
namespace {

using Role = play::ClubRole;

/// Ana keeps it. Carmen joined before Beto, and only she has results.
clubs::Roster three_members() {
  return {
      {.id = MemberId{1}, .role = Role::keeper, .name = "Ana", .joined_at = 10, .devices = {{.player = PlayerId{1}}}},
      {.id = MemberId{2}, .role = Role::member, .name = "Beto", .joined_at = 30, .devices = {{.player = PlayerId{2}}}},
      {.id = MemberId{3},
       .role = Role::member,
       .name = "Carmen",
       .joined_at = 20,
       .has_results = true,
       .devices = {{.player = PlayerId{3}}}}};
}

}  // namespace

TEST(Roster, PassesTheClubToItsEarliestMember) {
  const clubs::Roster roster = clubs::after_leaving(three_members(), MemberId{1});
  ASSERT_EQ(roster.size(), 2);
  EXPECT_EQ(std::pair(roster[0].role, roster[1].role), std::pair(Role::member, Role::keeper));
}

TEST(Roster, AsksANamesakeAndHasAKeeperDecideIfTheySayYes) {
  clubs::Application application{PlayerId{4}, "BETO"};
  EXPECT_EQ(after_application(three_members(), application, {}).error().code, ErrorCode::name_in_club);
  application.same_person = true;
  const clubs::Member applicant = after_application(three_members(), application, {})->back();
  EXPECT_EQ(applicant.role, Role::applicant);
  EXPECT_EQ(applicant.same_as, MemberId{2});
}

TEST(Roster, LeavesThePlainNameToWhoeverIsStillThere) {
  const clubs::Roster roster =
      *after_application(clubs::after_leaving(three_members(), MemberId{3}), {PlayerId{4}, "Carmen", false}, {});
  const std::vector<play::Player> shown = clubs::shown_players(roster);
  EXPECT_EQ(shown[2].name, "Carmen (2)");
  EXPECT_EQ(shown[3].name, "Carmen");
}

}  // namespace rummi::test
