#pragma once

// The SQL for players and rooms.

#include "rooms/store.hpp"
#include "store/sqlite.hpp"

namespace rummi::store {

std::optional<rooms::Identity> find_player(Database& database, std::string_view secret);
rooms::Identity add_player(Database& database, std::string_view secret);

/// It also clears away the rooms that have had no match and no change for a week.
Result<std::string, v1::ErrorCode> add_room(Database& database, const rooms::NewRoom& room);
Result<rooms::SavedRoom, v1::ErrorCode> find_room(Database& database, const std::string& code);
void save_room(Database& database, const std::string& code, const rooms::RoomRecord& record, wire::Phase phase,
               std::int64_t time);

}  // namespace rummi::store
