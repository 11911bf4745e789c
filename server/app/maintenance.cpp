#include "app/maintenance.hpp"

#include <spdlog/spdlog.h>

#include <fstream>

#include <ostream>

#include "app/bad_input.hpp"
#include "records/record.hpp"
#include "records/sheet_csv.hpp"
#include "store/data_folder.hpp"
#include "store/journal_tables.hpp"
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

bool may_be_replaced(const std::filesystem::path& file) {
  if (!std::filesystem::exists(file)) return true;
  if (!std::filesystem::is_regular_file(file)) return false;
  constexpr std::string_view kDatabaseStart = "SQLite format 3";
  std::string start(kDatabaseStart.size(), ' ');
  std::ifstream(file, std::ios::binary).read(start.data(), std::ssize(start));
  return start == kDatabaseStart || std::filesystem::is_empty(file);
}

}  // namespace

int export_matches(const std::filesystem::path& folder, Format format, std::ostream& output) {
  store::Database database = store::up_to_date(read_folder(folder));
  int status = 0;
  if (format == Format::csv) output << records::csv_header();
  // A match that has ended never changes, so no transaction need hold up the server's log while a slow pipe reads.
  for (const MatchId match : store::ended_matches(database)) {
    try {
      const play::ScoreSheet sheet = store::read_sheet(database, match);
      output << (format == Format::csv
                     ? records::csv_rows(sheet)
                     : records::record_json(protocol::replayed(sheet, store::read_journal(database, match))) + '\n');
    } catch (const protocol::Malformed& damage) {
      spdlog::error("match {} is damaged, and is left out: {}", to_text(match), damage.what());
      status = 1;
    }
  }
  if (!output.flush()) throw std::runtime_error("The export could not be written in full.");
  return status;
}

int back_up(const std::filesystem::path& folder, const std::filesystem::path& copy) {
  store::Database database = read_folder(folder);
  if (std::filesystem::is_directory(copy)) throw BadInput(copy.string() + " is a folder: name a file for the copy.");
  const std::string target = std::filesystem::weakly_canonical(copy).string();
  for (const char* suffix : {"", "-wal", "-shm"}) {
    if (target == std::filesystem::canonical(store::database_in(folder)).string() + suffix) {
      throw BadInput(copy.string() + " is the database itself: name another file for the copy.");
    }
  }
  if (!may_be_replaced(copy))
    throw BadInput(copy.string() + " exists, and is not a database: name another file for the copy.");
  store::copy_database(database, copy);
  return 0;
}

}  // namespace rummi::app
