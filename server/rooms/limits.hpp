#pragma once

#include <chrono>
#include <cstddef>

namespace rummi::rooms {

/// docs/reliability.md lists these. Local connections are free of those that are per address, per player or per second.
struct Limits {
  int messages_per_second = 50;
  int message_burst = 200;
  int connections_per_address = 100;
  int connections = 12'000;
  int rooms_per_player = 50;
  int rooms_in_play = 6'000;
  int rooms_stored = 100'000;
  int spectators = 50;
  /// One is forgiven every `wrong_code_interval`.
  int wrong_codes_per_address = 30;
  std::chrono::seconds wrong_code_interval{20};
  /// Of passwords and transfer codes, likewise.
  int wrong_guesses_per_address = 10;
  std::chrono::seconds wrong_guess_interval{60};
  std::chrono::seconds time_to_say_hello{10};
  /// Commands that wait for the disk, for one connection and for one room.
  std::size_t waiting_commands = 64;
};

}  // namespace rummi::rooms
