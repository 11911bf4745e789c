#include "store/daily_backups.hpp"

#include <fmt/chrono.h>
#include <spdlog/spdlog.h>

#include <set>

#include "store/data_folder.hpp"
#include "store/schema.hpp"

namespace rummi::store {
namespace {

constexpr std::size_t kDaysKept = 7;
constexpr std::chrono::minutes kAfterStart{1};
constexpr std::chrono::seconds kDay = std::chrono::days(1);

/// Only files that are named exactly as ours are, so that a copy which the operator has put here is safe.
void remove_old_backups(const std::filesystem::path& folder) {
  std::set<std::filesystem::path> dated;
  for (const std::filesystem::path& file : std::filesystem::directory_iterator(folder)) {
    std::string shape = file.filename();
    std::ranges::replace_if(shape, [](char letter) { return letter >= '0' && letter <= '9'; }, '#');
    if (shape == "rummi-####-##-##.db") dated.insert(file);
    if (shape == "rummi-####-##-##.db.partial") std::filesystem::remove(file);
  }
  for (; dated.size() > kDaysKept; dated.erase(dated.begin())) std::filesystem::remove(*dated.begin());
}

void make_backup(const std::stop_token& stop, const std::filesystem::path& folder, const std::filesystem::path& copy) {
  try {
    if (std::filesystem::exists(copy)) return;
    std::filesystem::create_directories(copy.parent_path());
    Database database = open_for_reading(database_in(folder));
    const std::stop_callback on_stop(stop, [&] { database.interrupt(); });
    copy_database(database, copy);
    remove_old_backups(copy.parent_path());
    spdlog::info("made the daily backup {}", copy.string());
  } catch (const std::exception& failure) {
    spdlog::error("the daily backup failed: {}", failure.what());
  }
}

}  // namespace

DailyBackups::DailyBackups(Clock& clock, std::filesystem::path folder)
    : clock_(clock), folder_(std::move(folder)), timer_(clock, [this] { begin(); }) {
  timer_.start(kAfterStart);
}

void DailyBackups::begin() {
  const std::time_t now = clock_.unix_seconds();
  // The one before must have ended, or it would clear away this one's partial file.
  copying_ = {};
  copying_ =
      std::jthread(make_backup, folder_, folder_ / "backups" / fmt::format("rummi-{:%Y-%m-%d}.db", fmt::gmtime(now)));
  timer_.start(kDay - (std::chrono::seconds(now) % kDay) + kAfterStart);
}

}  // namespace rummi::store
