// What each player sees of a club.
#pragma once

#include "clubs/store.hpp"

namespace rummi::clubs {

struct Whereabouts {
  /// Those who follow the page.
  std::vector<PlayerId> reading;
  /// By the club's tables.
  std::vector<play::SeatSet> connected;
};

play::ClubView page_for(PlayerId player, const SavedClub& club, const Whereabouts& whereabouts);

}  // namespace rummi::clubs
