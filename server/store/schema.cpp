#include "store/schema.hpp"

#include <fcntl.h>
#include <spdlog/spdlog.h>
#include <unistd.h>

#include <array>
#include <chrono>
#include <fstream>

#include "store/data_folder.hpp"

namespace rummi::store {
namespace {

namespace fs = std::filesystem;

/// "Rumi", which tells our files from other SQLite databases.
constexpr std::int64_t kApplicationId = 0x52756D69;
/// Reading every page of a larger file would delay the start.
constexpr std::uintmax_t kLargestCheckedWhole = std::uintmax_t{64} << 20U;

[[noreturn]] void refuse_file(const fs::path& file, const std::string& reason) {
  throw std::runtime_error(fmt::format("{} {}", file.string(), reason));
}

[[noreturn]] void refuse_damaged(const fs::path& file, std::string_view detail) {
  refuse_file(file, fmt::format("is damaged ({0}). It has not been changed. Move it away, with any {1}-wal and "
                                "{1}-shm, and put a backup in its place.",
                                detail, file.filename().string()));
}

/// SQLite applies whatever log it finds to whatever file it lies beside, and deletes one beside an empty file. Our own
/// file says in its header that it has a log, and a backup does not.
void check_log_belongs(const fs::path& file) {
  const fs::path log = file.string() + "-wal";
  if (!fs::exists(log) || fs::file_size(log) == 0) return;
  if (fs::exists(file) && Database(file, Database::Access::read).has_log()) return;
  refuse_file(file, fmt::format("has been replaced, emptied or removed, and {0}-wal is from the one before. Nothing "
                                "has been changed. Put the old one back, or move {0}-wal and {0}-shm away.",
                                file.filename().string()));
}

auto naming_file(const fs::path& file, const auto& work) {
  try {
    return work();
  } catch (const SqliteError& error) {
    if (error.means_damage()) refuse_damaged(file, error.what());
    if (disk_is_full(fs::absolute(file).parent_path()))
      refuse_file(file, "cannot be used: its disk is full. Nothing is lost: free some space, and start again.");
    refuse_file(file, fmt::format("cannot be used: {}.", error.what()));
  }
}

std::int64_t checked_version(Database& database, const fs::path& file, Migrations known) {
  const std::int64_t version = database.integer("PRAGMA user_version").value_or(0);
  const bool blank = version == 0 && database.integer("SELECT count(*) FROM sqlite_schema") == 0;
  if (!blank && (database.integer("PRAGMA application_id") != kApplicationId || version < 1)) {
    refuse_file(file, "is not a Rummi database. It has not been changed.");
  }
  if (version > std::ssize(known)) {
    refuse_file(file, fmt::format("is from a newer version of Rummi (format {}; this one knows {}). It has not been "
                                  "changed: update rummi-server.",
                                  version, known.size()));
  }
  return version;
}

/// On a connection that cannot write, since even closing one that can may change the file.
std::int64_t inspect(const fs::path& file, Migrations known) {
  Database database(file, Database::Access::read);
  const std::int64_t version = checked_version(database, file, known);
  const bool whole = fs::file_size(file) <= kLargestCheckedWhole;
  Rows verdict = database.query(whole ? "PRAGMA quick_check(1)" : "PRAGMA quick_check(server_secrets)");
  if (verdict.next() && verdict.bytes(0) != "ok") {
    refuse_damaged(file, verdict.bytes(0).substr(verdict.bytes(0).rfind('\n') + 1));
  }
  return version;
}

void migrate(Database& database, const fs::path& file, Migrations known, std::int64_t version) {
  if (version > 0) {
    const fs::path backup = fmt::format("{}.v{}.backup", file.string(), version);
    copy_database(database, backup);
    spdlog::info("upgrading the database from format {}; the old one is in {} for 30 days", version, backup.string());
  }
  database.transaction([&] {
    for (const std::string_view migration : known.subspan(version)) database.run_script(std::string(migration));
    database.run_script(
        fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {};", kApplicationId, known.size()));
  });
}

void flush_to_disk(const fs::path& path) {
  const int descriptor = ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
  const int failure = descriptor < 0 || ::fsync(descriptor) != 0 ? errno : 0;
  if (descriptor >= 0) ::close(descriptor);
  // Some file systems have no way to flush a folder.
  if (failure != 0 && failure != EINVAL) throw std::system_error(failure, std::generic_category(), path.string());
}

}  // namespace

Migrations migrations() {
  static constexpr auto kAll = std::to_array<std::string_view>({
#include "migrations.inc"
  });
  return kAll;
}

Database open_for_writing(const fs::path& file, const std::function<void(Database&)>& prepare) {
  Database database = open_for_writing(file);
  naming_file(file, [&] {
    prepare(database);
    // What a first start makes must not lie in the log alone, where damage would look like a new, empty database.
    if (database.integer("SELECT total_changes()") > 0) database.run("PRAGMA wal_checkpoint");
  });
  return database;
}

Database open_for_writing(const fs::path& file, Migrations known) {
  return naming_file(file, [&] {
    check_log_belongs(file);
    // A journal is left only by a crash while a new file was being made, and only a writer can roll it back.
    if (fs::exists(file.string() + "-journal")) Database(file, Database::Access::write).run("PRAGMA user_version");
    const std::int64_t version = fs::exists(file) ? inspect(file, known) : 0;
    Database database(file, Database::Access::write);
    database.run_script(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
        "PRAGMA journal_size_limit = 8388608; PRAGMA secure_delete = ON;");
    if (version < std::ssize(known)) migrate(database, file, known, version);
    // Not before, since a migration may replace a table that others refer to.
    database.run_script("PRAGMA foreign_keys = ON");
    return database;
  });
}

Database open_for_reading(const fs::path& file) {
  if (!fs::exists(file)) refuse_file(file, "does not exist. Is that the server's data folder?");
  return naming_file(file, [&] {
    check_log_belongs(file);
    Database database(file, Database::Access::read);
    checked_version(database, file, migrations());
    return database;
  });
}

Database up_to_date(Database database) {
  const std::int64_t version = database.integer("PRAGMA user_version").value_or(0);
  if (version == std::ssize(migrations())) return database;
  Database copy = database.copy_in_memory();
  for (const std::string_view migration : migrations().subspan(version)) copy.run_script(std::string(migration));
  return copy;
}

void expire_upgrade_copies(const fs::path& file, std::time_t now) {
  for (std::size_t version = 1; version < migrations().size(); ++version) {
    const fs::path copy = fmt::format("{}.v{}.backup", file.string(), version);
    std::error_code absent;
    const auto written = fs::last_write_time(copy, absent);
    if (absent ||
        std::chrono::system_clock::from_time_t(now) - std::chrono::file_clock::to_sys(written) <= std::chrono::days(30))
      continue;
    if (fs::remove(copy, absent)) spdlog::info("removed {}, which was over 30 days old", copy.string());
  }
}

bool is_rummi_database(const fs::path& file) {
  constexpr std::size_t kApplicationIdAt = 68;
  std::string header(kApplicationIdAt + 4, ' ');
  if (fs::is_regular_file(file)) std::ifstream(file, std::ios::binary).read(header.data(), std::ssize(header));
  return header.starts_with("SQLite format 3") && header.ends_with("Rumi");
}

void copy_database(Database& database, const fs::path& copy) {
  const fs::path partial = fs::absolute(copy.string() + ".partial");
  fs::remove(partial);
  try {
    database.run("VACUUM INTO ?", partial.string());
  } catch (const SqliteError& error) {
    std::error_code ignored;
    fs::remove(partial, ignored);
    refuse_file(copy, fmt::format("could not be written: {}.", error.what()));
  }
  flush_to_disk(partial);
  fs::rename(partial, copy);
  flush_to_disk(partial.parent_path());
}

}  // namespace rummi::store
