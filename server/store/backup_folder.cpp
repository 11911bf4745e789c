#include "store/backup_folder.hpp"

#include <fmt/chrono.h>
#include <spdlog/spdlog.h>

#include <algorithm>
#include <ranges>

#include "store/schema.hpp"

namespace rummi::store {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kDaysKept = 7;

bool is_good_backup(const fs::path& file) {
  if (!is_rummi_database(file)) return false;
  try {
    Database backup(file, Database::Access::read);
    Rows verdict = backup.query("PRAGMA quick_check(1)");
    return verdict.next() && verdict.bytes(0) == "ok";
  } catch (const SqliteError&) {
    return false;
  }
}

std::uintmax_t size_of_copy(Database& database) {
  return database
      .integer(
          "SELECT (page_count - freelist_count) * page_size FROM pragma_page_count, pragma_freelist_count, "
          "pragma_page_size")
      .value_or(0);
}

}  // namespace

void BackupFolder::back_up(std::time_t now, const std::stop_token& stop) const {
  expire_upgrade_copies(database_, now);
  const fs::path copy = file_for(now);
  if (is_good_backup(copy)) return;
  fs::create_directories(folder_);
  for (const fs::path& cut_short : files_named("rummi-####-##-##.db.partial")) fs::remove(cut_short);
  Database database = open_for_reading(database_);
  const std::stop_callback on_stop(stop, [&] { database.interrupt(); });
  make_room(size_of_copy(database), now);
  copy_database(database, copy);
  const std::vector<fs::path> all = oldest_first(now);
  for (std::size_t i = 0; i + kDaysKept < all.size(); ++i) fs::remove(all[i]);
  spdlog::info("made the daily backup {}", copy.string());
}

std::optional<std::time_t> BackupFolder::last_made(std::time_t now) const {
  std::optional<std::time_t> last;
  for (const fs::path& file : oldest_first(now)) {
    std::error_code gone;
    const auto written = std::chrono::file_clock::to_sys(fs::last_write_time(file, gone));
    if (!gone && file <= file_for(now) && is_rummi_database(file)) last = std::chrono::system_clock::to_time_t(written);
  }
  return last;
}

fs::path BackupFolder::file_for(std::time_t now) const {
  return folder_ / fmt::format("rummi-{:%Y-%m-%d}.db", fmt::gmtime(now));
}

std::vector<fs::path> BackupFolder::files_named(std::string_view shape) const {
  std::vector<fs::path> found;
  std::error_code no_folder;
  for (const fs::path& file : fs::directory_iterator(folder_, no_folder)) {
    std::string name = file.filename();
    std::ranges::replace_if(name, [](char letter) { return letter >= '0' && letter <= '9'; }, '#');
    if (name == shape) found.push_back(file);
  }
  return found;
}

std::vector<fs::path> BackupFolder::oldest_first(std::time_t now) const {
  std::vector<fs::path> all = files_named("rummi-####-##-##.db");
  // One that is dated in the future was made before the clock was put back.
  std::ranges::sort(all, {}, [today = file_for(now)](const fs::path& file) { return std::pair(file <= today, file); });
  return all;
}

void BackupFolder::make_room(std::uintmax_t needed, std::time_t now) const {
  std::uintmax_t room = spare_(folder_);
  if (room >= needed) return;
  std::vector<fs::path> old = oldest_first(now);
  const auto newest_first = std::views::reverse(old);
  if (const auto kept = std::ranges::find_if(newest_first, is_good_backup); kept != newest_first.end())
    old.erase(std::prev(kept.base()));
  std::size_t to_remove = 0;
  for (; room < needed && to_remove < old.size(); ++to_remove) room += fs::file_size(old[to_remove]);
  if (room < needed)
    throw std::runtime_error(fmt::format("the disk needs {} KiB more room for it", ((needed - room) / 1024) + 1));
  for (const fs::path& file : std::span(old).first(to_remove)) {
    fs::remove(file);
    spdlog::warn("removed {} to make room for today's backup", file.string());
  }
}

}  // namespace rummi::store
