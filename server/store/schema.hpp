#pragma once

// Opening the database file: refusing one that must be left alone, and bringing an older one up to date. Each function
// throws std::runtime_error with a sentence that names the file and the cause.

#include <functional>
#include <span>

#include "store/sqlite.hpp"

namespace rummi::store {

/// The files of migrations/, in order. A database's `user_version` counts those that it has had.
using Migrations = std::span<const std::string_view>;
Migrations migrations();

/// The one connection that writes. An older database is first copied to `<file>.v<version>.backup`.
Database open_for_writing(const std::filesystem::path& file, Migrations known = migrations());

/// The same, and `prepare` then stores what the server needs before it can start.
Database open_for_writing(const std::filesystem::path& file, const std::function<void(Database&)>& prepare);

/// Safe beside a running server. The database may be of an older format.
Database open_for_reading(const std::filesystem::path& file);
/// The database itself if it has today's format, and otherwise a migrated copy in memory.
Database up_to_date(Database database);

/// Removes each `<file>.v<version>.backup` that is over 30 days old, since it holds names that may have been removed.
void expire_upgrade_copies(const std::filesystem::path& file, std::time_t now);

/// By its header alone. To open it with SQLite could leave files beside it.
bool is_rummi_database(const std::filesystem::path& file);

/// Writes a consistent copy, which appears under its name only when it is whole and on disk.
void copy_database(Database& database, const std::filesystem::path& copy);

}  // namespace rummi::store
