// What an operator's page lists.
#pragma once

#include "players/store.hpp"
#include "store/sqlite.hpp"

namespace rummi::store {

/// Each takes part of a name as someone typed it, and gives the latest that have it.
v1::OperatorAnswer find_people(Database& database, std::string_view typed);
v1::OperatorAnswer find_rooms(Database& database, std::string_view typed);
v1::OperatorAnswer find_clubs(Database& database, std::string_view typed);
v1::OperatorAnswer list_operators(Database& database);

/// Adds what only the database knows.
void complete_status(Database& database, const std::string& host_mark, v1::ServerStatus& status);

}  // namespace rummi::store
