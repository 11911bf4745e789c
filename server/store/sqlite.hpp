#pragma once

// A thin wrapper of SQLite. Every failure throws SqliteError.

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <unordered_map>

struct sqlite3;
struct sqlite3_stmt;

namespace rummi::store {

class SqliteError : public std::runtime_error {
 public:
  SqliteError(int code, const std::string& message) : std::runtime_error(message), code_(code) {}
  /// Whether the file's content is at fault, and not the disk or the machine.
  bool means_damage() const;

 private:
  int code_;
};

struct Blob {
  std::string_view bytes;
};

/// One run of a statement. What its columns give lasts until the next row.
class Rows {
 public:
  explicit Rows(sqlite3_stmt* statement) : statement_(statement) {}

  bool next();
  /// For a column that is known to be small.
  int count(int column) const { return static_cast<int>(integer(column)); }
  std::string text(int column) const { return std::string(bytes(column)); }
  bool is_null(int column) const;
  std::int64_t integer(int column) const;
  /// Of text or of a blob.
  std::string_view bytes(int column) const;

 private:
  friend class Database;
  struct Reset {
    void operator()(sqlite3_stmt* statement) const;
  };

  void bind(std::nullopt_t /*null*/);
  void bind(std::int64_t value);
  void bind(std::string_view text);
  void bind(Blob blob);
  template <class Enum>
    requires std::is_enum_v<Enum>
  void bind(Enum value) {
    bind(static_cast<std::int64_t>(value));
  }
  template <class Value>
  void bind(const std::optional<Value>& value) {
    value ? bind(*value) : bind(std::nullopt);
  }
  void check(int code) const;

  std::unique_ptr<sqlite3_stmt, Reset> statement_;
  int bound_ = 0;
};

/// For one thread at a time.
class Database {
 public:
  enum class Access : std::uint8_t { read, write };

  static constexpr const char* kInMemory = ":memory:";

  Database(const std::filesystem::path& file, Access access);

  /// `sql` must be a literal: it is prepared once, and known again by its address.
  Rows query(const char* sql, const auto&... values) {
    Rows rows(prepared(sql));
    (rows.bind(values), ...);
    return rows;
  }

  void run(const char* sql, const auto&... values) { query(sql, values...).next(); }

  /// The first column of the first row, if there is one.
  std::optional<std::int64_t> integer(const char* sql, const auto&... values) {
    Rows rows = query(sql, values...);
    return rows.next() && !rows.is_null(0) ? std::optional(rows.integer(0)) : std::nullopt;
  }

  Database copy_in_memory() const;
  /// Of the row that was inserted last.
  std::int64_t last_id() const;

  /// Whether the file's header says that it keeps a write-ahead log. Asking does not touch the log.
  bool has_log() const;

  /// Copies what the log holds into the file itself, and waits for nobody. False where a reader or the disk has kept
  /// some of it back. A connection that only reads has nothing to copy.
  bool checkpoint();
  /// Makes the statement that is running fail. Unlike the rest, any thread may call it.
  void interrupt();

  /// Any number of statements, with no values.
  void run_script(const std::string& sql);

  /// Commits what `work` does, or where anything throws rolls it back. A reader sees one state throughout.
  void transaction(const auto& work) {
    run(access_ == Access::write ? "BEGIN IMMEDIATE" : "BEGIN");
    try {
      work();
      run("COMMIT");
    } catch (...) {
      roll_back();
      throw;
    }
  }

 private:
  struct Close {
    void operator()(sqlite3* handle) const;
    void operator()(sqlite3_stmt* statement) const;
  };

  sqlite3_stmt* prepared(const char* sql);
  void roll_back() noexcept;

  Access access_;
  std::unique_ptr<sqlite3, Close> handle_;
  std::unordered_map<const char*, std::unique_ptr<sqlite3_stmt, Close>> statements_;
};

}  // namespace rummi::store
