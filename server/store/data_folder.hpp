#pragma once

#include <filesystem>

namespace rummi::store {

std::filesystem::path database_in(const std::filesystem::path& folder);

/// The bytes that can be written there before the disk counts as full.
std::uintmax_t spare_room(const std::filesystem::path& folder);

/// Whether the disk that holds the folder has too little room left to rely on.
bool disk_is_full(const std::filesystem::path& folder);

/// Keeps a second server out of a data folder, which it makes if need be. The system lets go of it however the process
/// ends. Throws std::runtime_error, naming the folder, where it cannot be had.
class FolderLock {
 public:
  explicit FolderLock(const std::filesystem::path& folder);
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;
  ~FolderLock();

 private:
  int descriptor_ = -1;
};

}  // namespace rummi::store
