#pragma once

// Who may give which command in a club.

#include <functional>
#include <span>

#include "clubs/store.hpp"

namespace rummi::clubs {

/// ERROR_NONE where someone in that role may give the command.
ErrorCode check_right(play::ClubRole role, const v1::ClubCommand& command);
ErrorCode check_role(play::ClubRole role, play::ClubRole needed);
bool only_reads(const v1::ClubCommand& command);

/// Whether it may change who is in the club, or what its members call it.
bool changes_roster(const v1::ClubCommand& command);

}  // namespace rummi::clubs
