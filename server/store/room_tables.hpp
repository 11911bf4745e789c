#pragma once

// The SQL for rooms.

#include "rooms/store.hpp"
#include "store/sqlite.hpp"

namespace rummi::store {

/// Throws protocol::Malformed.
referee::RoomRecord read_record(Database& database, const std::string& code, std::string_view bytes);

/// Throws protocol::Malformed.
referee::SavedProgress read_progress(std::string_view bytes);

struct RoomRow {
  std::string code;
  std::string phase;
  std::int64_t updated_at = 0;
  std::vector<referee::Chair> members;
};

/// The one that changed last comes first.
std::vector<RoomRow> list_rooms(Database& database, const std::function<bool(const RoomRow&)>& wanted = {},
                                std::size_t most = SIZE_MAX);
/// The lobbies and unfinished matches in which the player has a seat, or a member whom they hold has.
std::vector<std::string> unfinished_rooms(Database& database, PlayerId player);
/// All in which they or one of those members has a seat, has had one, or has spoken.
std::vector<std::string> rooms_naming(Database& database, PlayerId player);

/// It also clears away the rooms that have had no match and no change for a week, or over days for a month.
Result<std::string, ErrorCode> add_room(Database& database, const rooms::NewRoom& room);
Result<referee::SavedRoom, ErrorCode> find_room(Database& database, const std::string& code);
/// For a room that is damaged. It gives the unfinished matches of its players that no other room has.
std::vector<MatchId> remove_room(Database& database, const std::string& code);
void save_room(Database& database, const std::string& code, const referee::RoomRecord& record, play::Phase phase,
               std::int64_t time);

void save_progress(Database& database, const std::string& code, const referee::SavedProgress& progress,
                   std::optional<std::int64_t> wake_at, std::int64_t time);
std::vector<rooms::Sleeper> sleepers_after(Database& database, const rooms::Sleeper& after, int most);

}  // namespace rummi::store
