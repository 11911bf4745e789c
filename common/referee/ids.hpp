#pragma once

#include <cstdint>
#include <string>

namespace rummi {

/// They rise, and none is used twice while the server runs.
enum class ConnectionId : std::uint64_t {};

enum class PlayerId : std::int64_t { computer = 0 };
/// One of a player's secrets.
enum class DeviceId : std::int64_t {};
enum class ClubId : std::uint32_t { none = 0 };
/// A place in one club. No two clubs share one.
enum class MemberId : std::int64_t { none = 0 };

/// The time of the match's start and then random bits: matches of the same evening lie together in the journal, and
/// those of different servers can share one history.
enum class MatchId : std::int64_t { none = 0 };

/// The same for a command and any repeat of it, on whatever connection.
enum class CommandKey : std::uint64_t { none = 0 };

MatchId new_match_id(std::int64_t unix_seconds, std::uint64_t random_bits);
/// As players and records know it: sixteen hexadecimal digits.
std::string to_text(MatchId match);
/// None where the text is not one.
MatchId read_match_id(std::string_view text);

CommandKey command_key(PlayerId player, std::uint64_t run, std::uint32_t command_id);

}  // namespace rummi
