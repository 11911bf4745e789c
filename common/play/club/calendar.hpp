#pragma once

#include <string>

#include "play/state/club_view.hpp"

namespace rummi::play {

/// The club's next game as an iCalendar file (RFC 5545). `title` is in the player's language, and `origin` is where
/// browsers reach the server, or empty. It holds no secret, since calendars are shared.
std::string calendar_file(const ClubView& club, const std::string& title, const std::string& origin, std::int64_t now);

}  // namespace rummi::play
