#pragma once

#include <ctime>
#include <filesystem>
#include <functional>
#include <optional>
#include <stop_token>
#include <vector>

#include "store/data_folder.hpp"

namespace rummi::store {

/// `<data folder>/backups`, which holds `rummi-<date>.db` for the last seven days on which the server ran. Any other
/// file there is the operator's, and is left alone.
class BackupFolder {
 public:
  using SpareRoom = std::function<std::uintmax_t(const std::filesystem::path&)>;

  explicit BackupFolder(const std::filesystem::path& data_folder, SpareRoom spare = spare_room)
      : database_(database_in(data_folder)), folder_(data_folder / "backups"), spare_(std::move(spare)) {}

  /// Makes that day's, unless there is a good one. Where the disk is short of room it first removes the oldest, but
  /// never the newest good one. Throws std::runtime_error with the cause.
  void back_up(std::time_t now, const std::stop_token& stop = {}) const;

  /// When the newest was written, leaving out any that are dated after `now`.
  std::optional<std::time_t> last_made(std::time_t now) const;

 private:
  std::filesystem::path file_for(std::time_t now) const;
  std::vector<std::filesystem::path> files_named(std::string_view shape) const;
  std::vector<std::filesystem::path> oldest_first(std::time_t now) const;
  void make_room(std::uintmax_t needed, std::time_t now) const;

  std::filesystem::path database_;
  std::filesystem::path folder_;
  SpareRoom spare_;
};

}  // namespace rummi::store
