// The SQL for rooms' chat.

#pragma once

#include <string>
#include <vector>

#include "referee/storage.hpp"
#include "store/sqlite.hpp"

namespace rummi::store {

/// Adds the write's line, and removes those that it names and those that are no longer among the last.
void save_chat(Database& database, const referee::Write& write);
/// The oldest first. A line that is damaged is left out.
std::vector<referee::SpokenLine> read_chat(Database& database, const std::string& code);

}  // namespace rummi::store
