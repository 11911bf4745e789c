#include "app/maintenance.hpp"

#include <fcntl.h>
#include <spdlog/spdlog.h>
#include <unistd.h>

#include <ostream>

#include "app/bad_input.hpp"
#include "records/sheet_csv.hpp"
#include "store/data_folder.hpp"
#include "store/history_answers.hpp"
#include "store/match_tables.hpp"
#include "store/schema.hpp"

namespace rummi::app {
namespace {

store::Database read_folder(const std::filesystem::path& folder) {
  try {
    return store::open_for_reading(store::database_in(folder));
  } catch (const std::runtime_error& error) {
    throw BadInput(error.what());
  }
}

bool is_in_use(const std::filesystem::path& file) {
  for (const char* suffix : {"-wal", "-journal"}) {
    std::error_code none;
    if (std::filesystem::file_size(file.string() + suffix, none) > 0 && !none) return true;
  }
  // The system grants this lease only on a file that nobody else has open.
  const int descriptor = ::open(file.c_str(), O_RDONLY | O_CLOEXEC);
  const bool open_elsewhere = ::fcntl(descriptor, F_SETLEASE, F_WRLCK) != 0 && errno == EAGAIN;
  ::close(descriptor);
  return open_elsewhere;
}

/// Why the copy may not go there; empty where it may.
std::string objection_to(const std::filesystem::path& copy, const std::filesystem::path& folder) {
  const std::filesystem::path target = std::filesystem::weakly_canonical(copy);
  const std::string own = store::database_in("");
  if (std::filesystem::is_directory(target)) return "is a folder";
  if (target == std::filesystem::canonical(store::database_in(folder))) return "is the database itself";
  if (target.filename() == own + "-wal" || target.filename() == own + "-shm") return "is part of a server's database";
  if (!std::filesystem::exists(target)) return "";
  if (target.filename() == own || copy.filename() == own) return "is a server's database";
  if (!store::is_rummi_database(target)) return "exists, and is not a database of Rummi's";
  return is_in_use(target) ? "is in use" : "";
}

}  // namespace

int export_matches(const std::filesystem::path& folder, Format format, bool with_sheets, std::ostream& output) {
  store::Database database = store::up_to_date(read_folder(folder));
  int status = 0;
  if (format == Format::csv) output << records::csv_header();
  // Each match has a transaction of its own, so that none holds up the server's log while a slow pipe reads.
  for (const MatchId match : store::ended_matches(database, with_sheets || format == Format::csv)) {
    std::string text;
    database.run_script("BEGIN");
    try {
      // A sheet may have been deleted meanwhile.
      if (database.integer("SELECT 1 FROM matches WHERE id = ?", match))
        text = store::exported(database, match, format == Format::csv ? std::optional(',') : std::nullopt);
    } catch (const protocol::Malformed& damage) {
      spdlog::error("match {} is damaged, and is left out: {}", to_text(match), damage.what());
      status = 1;
    }
    database.run_script("COMMIT");
    output << text;
  }
  if (!output.flush()) throw std::runtime_error("The export could not be written in full.");
  return status;
}

int back_up(const std::filesystem::path& folder, const std::filesystem::path& copy) {
  store::Database database = read_folder(folder);
  if (const std::string objection = objection_to(copy, folder); !objection.empty())
    throw BadInput(copy.string() + " " + objection + ": name another file for the copy.");
  store::copy_database(database, copy);
  return 0;
}

}  // namespace rummi::app
