#include "store/sqlite.hpp"

#include <sqlite3.h>

namespace rummi::store {
namespace {

void check_call(sqlite3* handle, int code) {
  if (code == SQLITE_OK) return;
  std::string cause = handle != nullptr ? sqlite3_errmsg(handle) : sqlite3_errstr(code);
  // SQLite's own words for these do not say what the system refused.
  if (handle != nullptr && (code == SQLITE_IOERR || code == SQLITE_CANTOPEN) && sqlite3_system_errno(handle) != 0)
    cause += " (" + std::generic_category().message(sqlite3_system_errno(handle)) + ")";
  throw SqliteError(code, cause);
}

/// SQLite takes a null pointer for NULL, and an empty view may hold one.
const char* data_of(std::string_view bytes) { return bytes.empty() ? "" : bytes.data(); }

}  // namespace

bool SqliteError::means_damage() const { return code_ == SQLITE_CORRUPT || code_ == SQLITE_NOTADB; }

bool Rows::next() {
  const int code = sqlite3_step(statement_.get());
  if (code != SQLITE_ROW && code != SQLITE_DONE) check(code);
  return code == SQLITE_ROW;
}

bool Rows::is_null(int column) const { return sqlite3_column_type(statement_.get(), column) == SQLITE_NULL; }

std::int64_t Rows::integer(int column) const { return sqlite3_column_int64(statement_.get(), column); }

std::string_view Rows::bytes(int column) const {
  const auto* data = static_cast<const char*>(sqlite3_column_blob(statement_.get(), column));
  return {data, static_cast<std::size_t>(sqlite3_column_bytes(statement_.get(), column))};
}

void Rows::Reset::operator()(sqlite3_stmt* statement) const { sqlite3_reset(statement); }

void Rows::bind(std::nullopt_t /*null*/) { check(sqlite3_bind_null(statement_.get(), ++bound_)); }

void Rows::bind(std::int64_t value) { check(sqlite3_bind_int64(statement_.get(), ++bound_, value)); }

void Rows::bind(std::string_view text) {
  check(sqlite3_bind_text64(statement_.get(), ++bound_, data_of(text), text.size(), SQLITE_TRANSIENT, SQLITE_UTF8));
}

void Rows::bind(Blob blob) {
  check(sqlite3_bind_blob64(statement_.get(), ++bound_, data_of(blob.bytes), blob.bytes.size(), SQLITE_TRANSIENT));
}

void Rows::check(int code) const { check_call(sqlite3_db_handle(statement_.get()), code); }

Database::Database(const std::filesystem::path& file, Access access) : access_(access) {
  constexpr int kBusyMilliseconds = 2000;
  const int flags = access == Access::read ? SQLITE_OPEN_READONLY : SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE;
  sqlite3* handle = nullptr;
  // A relative path might be taken for a URI.
  const std::filesystem::path name = file == kInMemory ? file : std::filesystem::absolute(file);
  const int code = sqlite3_open_v2(name.c_str(), &handle, flags | SQLITE_OPEN_NOMUTEX, nullptr);
  handle_.reset(handle);
  check_call(handle, code);
  sqlite3_busy_timeout(handle, kBusyMilliseconds);
  // In a container there may be no folder that takes temporary files.
  run_script("PRAGMA temp_store = MEMORY");
}

Database Database::copy_in_memory() const {
  Database copy(kInMemory, Access::write);
  sqlite3_backup* backup = sqlite3_backup_init(copy.handle_.get(), "main", handle_.get(), "main");
  const int code = backup == nullptr ? SQLITE_NOMEM : sqlite3_backup_step(backup, -1);
  sqlite3_backup_finish(backup);
  if (code != SQLITE_DONE) throw SqliteError(code, sqlite3_errstr(code));
  return copy;
}

std::int64_t Database::last_id() const { return sqlite3_last_insert_rowid(handle_.get()); }

bool Database::has_log() const {
  // Through SQLite's own descriptor: to close another would drop all the locks that this process has on the file.
  sqlite3_file* file = nullptr;
  check_call(handle_.get(),
             sqlite3_file_control(handle_.get(), "main", SQLITE_FCNTL_FILE_POINTER, static_cast<void*>(&file)));
  constexpr int kWriteVersionAt = 18;
  unsigned char version = 0;
  return file->pMethods->xRead(file, &version, 1, kWriteVersionAt) == SQLITE_OK && version == 2;
}

bool Database::checkpoint() {
  if (access_ == Access::read) return true;
  int logged = 0;
  int copied = 0;
  return sqlite3_wal_checkpoint_v2(handle_.get(), nullptr, SQLITE_CHECKPOINT_PASSIVE, &logged, &copied) == SQLITE_OK &&
         copied == logged;
}

void Database::interrupt() { sqlite3_interrupt(handle_.get()); }

void Database::run_script(const std::string& sql) {
  check_call(handle_.get(), sqlite3_exec(handle_.get(), sql.c_str(), nullptr, nullptr, nullptr));
}

void Database::Close::operator()(sqlite3* handle) const { sqlite3_close_v2(handle); }

void Database::Close::operator()(sqlite3_stmt* statement) const { sqlite3_finalize(statement); }

sqlite3_stmt* Database::prepared(const char* sql) {
  auto& cached = statements_[sql];
  if (!cached) {
    sqlite3_stmt* statement = nullptr;
    check_call(handle_.get(),
               sqlite3_prepare_v3(handle_.get(), sql, -1, SQLITE_PREPARE_PERSISTENT, &statement, nullptr));
    cached.reset(statement);
  }
  return cached.get();
}

void Database::roll_back() noexcept {
  // After some errors SQLite has rolled back by itself.
  if (sqlite3_get_autocommit(handle_.get()) == 0) sqlite3_exec(handle_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
}

}  // namespace rummi::store
