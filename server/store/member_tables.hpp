#pragma once

// The SQL for who is in a club.

#include <vector>

#include "clubs/roster.hpp"
#include "clubs/store.hpp"
#include "store/sqlite.hpp"

namespace rummi::store {

struct Membership {
  std::int64_t id = 0;
  play::ClubRole role = play::ClubRole::none;
};

/// With no role for someone who has never been in it.
Membership membership_of(Database& database, ClubId club, PlayerId player);
std::vector<play::ClubName> clubs_of(Database& database, PlayerId player);

clubs::Roster roster_of(Database& database, ClubId club);

/// Each stores what clubs/roster.hpp decides, or gives its refusal.
Error add_member(Database& database, ClubId club, const clubs::Order& order);
Error act_on_member(Database& database, ClubId club, const Membership& by, const clubs::Order& order);
void end_membership(Database& database, ClubId club, std::int64_t member);

/// False where the player is not in the club.
bool make_keeper(Database& database, ClubId club, PlayerId player);

/// Their results stay, with no name.
void erase_from_clubs(Database& database, PlayerId player);

}  // namespace rummi::store
