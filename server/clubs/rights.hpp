#pragma once

// Who may do what in a club, and what each of them sees of it.

#include <functional>
#include <span>

#include "clubs/store.hpp"

namespace rummi::clubs {

/// ERROR_NONE where someone in that role may give the command.
ErrorCode check_right(play::ClubRole role, const v1::ClubCommand& command);
ErrorCode check_role(play::ClubRole role, play::ClubRole needed);
bool only_reads(const v1::ClubCommand& command);

struct Whereabouts {
  /// Those who follow the page.
  std::vector<PlayerId> reading;
  /// By the club's tables.
  std::vector<play::SeatSet> connected;
};

play::ClubView page_for(PlayerId player, const SavedClub& club, const Whereabouts& whereabouts);

}  // namespace rummi::clubs
