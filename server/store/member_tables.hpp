// The SQL for who is in a club. clubs/roster.hpp decides it.
#pragma once

#include <functional>

#include "clubs/store.hpp"
#include "store/sqlite.hpp"

namespace rummi::store {

/// None for a player who is not in the club.
play::ClubRole role_in(Database& database, ClubId club, PlayerId player);
/// Those that the player is in, or has applied to.
std::vector<play::ClubName> clubs_of(Database& database, PlayerId player);
/// Each with its club. One who has gone counts too.
std::vector<std::pair<ClubId, MemberId>> members_held_by(Database& database, PlayerId player);
clubs::Roster roster_of(Database& database, ClubId club);
/// Empty for a club that has been closed.
referee::ClubRoll roll_of(Database& database, ClubId club);

using RosterChange = std::function<Result<clubs::Roster, Error>(clubs::Roster)>;

/// Stores what `decide` makes of the roster, with all that follows from it: news, results that guests bring with them,
/// and the closing of a club that has nobody left. `doer` is told nothing, and may be nobody.
Error change_roster(Database& database, ClubId club, PlayerId doer, const RosterChange& decide);

/// It fills in the player's name, look and other clubs.
Error apply_to_club(Database& database, ClubId club, clubs::Application application, const ClubLimits& limits,
                    PlayerId doer);
Error act_on_member(Database& database, ClubId club, const clubs::MemberOrder& order, const ClubLimits& limits);
/// False where the player is not in the club.
bool make_keeper(Database& database, ClubId club, PlayerId player);
/// A player's new name or look becomes that of each member whom they hold.
void follow_profile(Database& database, PlayerId player, const play::Profile& before, const play::Profile& after);
void ban_from_clubs(Database& database, PlayerId player);
/// Their members' results stay, with no name.
void erase_from_clubs(Database& database, PlayerId player);

}  // namespace rummi::store
