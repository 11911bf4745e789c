#pragma once

#include <chrono>
#include <cstddef>

namespace rummi {

/// For one address: so many, and then one more for each interval.
struct RateLimit {
  int at_once = 0;
  std::chrono::milliseconds interval{};
};

/// docs/clubs.md lists these. They hold for local connections too.
struct ClubLimits {
  int members = 100;
  int applicants = 20;
  int clubs_per_player = 20;
  int open_tables = 12;
  int sheets_a_day = 50;
  int clubs = 10'000;
};

/// On the matches that devices send. They hold for local connections too.
struct DeviceMatchLimits {
  std::size_t bytes = std::size_t{128} << 10U;
  int per_player_and_day = 100;
  int per_player = 2'000;
  int in_all = 50'000;
};

/// docs/reliability.md lists these. Local connections are free of those that are per address, per player or per second.
struct Limits {
  int messages_per_second = 50;
  int message_burst = 200;
  int connections_per_address = 100;
  int connections = 12'000;
  int rooms_per_player = 50;
  int rooms_in_play = 6'000;
  int rooms_stored = 200'000;
  DeviceMatchLimits device_matches;
  int spectators = 50;
  int seat_claims = 6;
  /// The page has about ten files.
  RateLimit page_requests{600, std::chrono::milliseconds(50)};
  RateLimit wrong_codes{30, std::chrono::seconds(20)};
  /// Of passwords and transfer codes.
  RateLimit wrong_guesses{10, std::chrono::seconds(60)};
  /// Each is a row on the disk, and takes no password.
  RateLimit new_players{200, std::chrono::seconds(60)};
  RateLimit wrong_club_links{10, std::chrono::seconds(60)};
  ClubLimits clubs;
  std::chrono::seconds time_to_say_hello{10};
  /// Commands that wait for the disk, for one connection and for one room.
  std::size_t waiting_commands = 64;
};

}  // namespace rummi
