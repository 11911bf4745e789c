// The SQL for what a player's first screen lists. It replays no match.

#pragma once

#include <optional>
#include <vector>

#include "play/state/club_view.hpp"
#include "rooms/listing.hpp"
#include "store/sqlite.hpp"

namespace rummi::store {

/// Nothing for a room that is gone or damaged.
std::optional<rooms::Listing> listing_of(Database& database, PlayerId player, const std::string& code);
/// The player's own rooms, and the lobbies of their clubs that invite them or have a seat for any member.
std::vector<rooms::Listing> listings_for(Database& database, PlayerId player);
/// How many matches over days wait for their move.
int turns_due(Database& database, PlayerId player);
/// Of the clubs that the player keeps, those with someone to let in.
std::vector<play::ClubRequests> requests_for(Database& database, PlayerId player);

}  // namespace rummi::store
