#include <gmock/gmock.h>
#include <regex>

#include "kit/circle.hpp"
#include "kit/notation.hpp"

namespace rummi::test {
namespace {

enum Person : std::uint8_t { kKeeper, kMember, kApplicant, kRemoved, kTableGuest, kOtherKeeper, kStranger, kPeople };

/// A club with one of each kind of person, and a match that only its keeper and Diego played. Diego, who is member 4,
/// has been claimed by applicant 6.
struct Everyone : Circle {
  Everyone() : Circle(4) {
    match = play({0, 3});
    deed(guests[0], "REMOVE", member("Carmen"));
    order(guests[0], "needs_approval: true");
    for (const char* name : {"Elena", "Diego", "Gil", "Hugo", "Zoe"}) guests.emplace_back(world, name);
    join(guests[4]);
    join(guests[5], "same_person: true");
    order(guests[7], "start { name: 'Otro' }");
    open_table({3, 6});
  }

  Guest& as(int person) { return guests.at(std::array{0, 1, 4, 2, 6, 7, 8}.at(person)); }

  std::string match;
};

/// Each command, and the last kind of person who may give it.
std::vector<std::pair<std::string, Person>> every_club_command() {
  return {{"follow: true", kApplicant},
          {"leave {}", kApplicant},
          {"history {}", kMember},
          {"league: 0", kMember},
          {"next_game: 1800100000", kMember},
          {"coming: true", kMember},
          {"save_sheet { id: '00000000000000a1' rules { rounds: 1 } seats { member: 1 } seats { name: 'Zoe' } rounds { "
           "racks: ['', ''] worths: [0, 7] } }",
           kMember},
          {"delete_sheet: '00000000000000a1'", kMember},
          {"add_relative: 'Abuela'", kKeeper},
          {"skip_game: 1800100000", kMember},
          {"deed { deed: DEED_CLAIM member: 4 }", kMember},
          {"deed { deed: DEED_ADMIT member: 5 }", kKeeper},
          {"deed { deed: DEED_REFUSE member: 5 }", kKeeper},
          {"deed { deed: DEED_HAND_OVER member: 6 claimed: 4 }", kKeeper},
          {"deed { deed: DEED_REMOVE member: 4 }", kKeeper},
          {"deed { deed: DEED_MAKE_KEEPER member: 2 }", kKeeper},
          {"name: 'Nuevo'", kKeeper},
          {"rules { preset: 'modern' }", kKeeper},
          {"time_zone: 'Europe/Madrid'", kKeeper},
          {"needs_approval: false", kKeeper},
          {"replace_link {}", kKeeper},
          {"close_table: 'TABLE'", kKeeper},
          {"close {}", kKeeper}};
}

v1::ErrorCode answer_to(int person, Person last_allowed) {
  if (person <= last_allowed) return v1::ERROR_NONE;
  if (person == kMember) return v1::ERROR_NOT_KEEPER;
  return person == kApplicant ? v1::ERROR_NOT_ADMITTED : v1::ERROR_NO_SUCH_CLUB;
}

}  // namespace

TEST(ClubRights, HoldForEveryCommandAndEveryKindOfPersonAndARefusalChangesNothing) {
  std::set<int> kinds{v1::ClubCommand::kStart, v1::ClubCommand::kJoin};
  for (const auto& [text, last_allowed] : every_club_command()) {
    kinds.insert(command_of("club { " + text + " }").club().kind_case());
    for (int person = 0; person < kPeople; ++person) {
      SCOPED_TRACE(text + " by person " + std::to_string(person));
      Everyone club;
      const std::string before = club.page(club[0]).DebugString();
      EXPECT_EQ(club.order(club.as(person), std::regex_replace(text, std::regex("TABLE"), club.code)),
                answer_to(person, last_allowed));
      if (person <= last_allowed) continue;
      EXPECT_EQ(club.page(club[0]).DebugString(), before);
    }
  }
  EXPECT_EQ(std::ssize(kinds), v1::ClubCommand::descriptor()->FindOneofByName("kind")->field_count());
}

TEST(ClubRights, LetOnlyMembersOpenATableOrSeeAMatch) {
  for (int person = 0; person < kPeople; ++person) {
    SCOPED_TRACE(person);
    Everyone club;
    Guest& guest = club.as(person);
    guest.ask(protocol::command::leave_room());
    const v1::ErrorCode sight = person <= kMember ? v1::ERROR_NONE : v1::ERROR_NO_SUCH_ROUND;
    EXPECT_EQ(guest.ask(protocol::command::fetch_round(club.match, 1)), sight);
    guest.ask(command_of("export_matches { csv: true matches: '" + club.match + "' }"));
    EXPECT_EQ(guest.replies.back().DebugString().find("Diego") != std::string::npos, person <= kMember);
    EXPECT_EQ(guest.ask(command_of("create_room { club: 1 }")), answer_to(person, kMember));
  }
}

TEST(ClubRights, LetAnyoneWithTheLinkAskToJoinButOnlyAHostStartAClub) {
  for (int person = 0; person < kPeople; ++person) {
    Everyone club;
    club.world.gateway().set_info(
        {.may_make_rooms = [](std::string_view password, bool) { return password == "yes"; }});
    EXPECT_EQ(club.order(club.as(person), "start { name: 'Mío' }"), v1::ERROR_WRONG_PASSWORD);
    EXPECT_EQ(club.order(club.as(person), "start { name: 'Mío' password: 'yes' }"), v1::ERROR_NONE);
    EXPECT_EQ(club.join(club.as(person)), v1::ERROR_NONE);
    EXPECT_EQ(club.page(club.as(person)).role(), std::max<int>(v1::CLUB_ROLE_KEEPER - person, v1::CLUB_ROLE_APPLICANT));
  }
}

TEST(ClubRights, ShowAnApplicantOnlyTheNameAndAMemberNoRequests) {
  Everyone club;
  EXPECT_EQ(club.page(club.as(kApplicant)).Utf8DebugString(),
            "id: 1\nrole: CLUB_ROLE_APPLICANT\nname: \"Los García\"\n");
  EXPECT_EQ(club.page(club.as(kMember)).members_size(), 3);
  EXPECT_EQ(club.page(club.as(kKeeper)).members_size(), 5);
  const std::size_t heard = club.as(kApplicant).frames.size();
  club.order(club[0], "next_game: 1800100000");
  EXPECT_EQ(club.as(kApplicant).frames.size(), heard);
}

}  // namespace rummi::test
