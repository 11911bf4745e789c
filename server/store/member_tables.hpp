#pragma once

// The SQL for who is in a club.

#include <vector>

#include "clubs/store.hpp"
#include "store/sqlite.hpp"

namespace rummi::store {

struct Membership {
  std::int64_t id = 0;
  v1::ClubRole role = v1::CLUB_ROLE_NONE;
};

/// With no role for someone who has never been in it.
Membership membership_of(Database& database, ClubId club, PlayerId player);
std::vector<v1::ClubName> clubs_of(Database& database, PlayerId player);

struct MemberRow {
  PlayerId player{};
  v1::ClubMember member;
  /// Without the number that sets a namesake apart.
  std::string plain_name;
};

/// In the order in which they joined, and with a number after any name that an earlier one has. Of those who have
/// gone, only the ones with results are here.
std::vector<MemberRow> members_of(Database& database, ClubId club);

/// Each gives no error, or its refusal.
Error add_member(Database& database, ClubId club, const clubs::Order& order);
Error do_deed(Database& database, ClubId club, const Membership& doer, const clubs::Order& order);
/// False where the player is not in the club.
bool make_keeper(Database& database, ClubId club, PlayerId player);

/// A club that loses its last keeper gets its earliest member for one, and one that loses its last member is closed.
void end_membership(Database& database, ClubId club, std::int64_t member);
/// Their results stay, with no name.
void erase_from_clubs(Database& database, PlayerId player);

}  // namespace rummi::store
