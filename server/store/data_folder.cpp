#include "store/data_folder.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <unistd.h>

namespace rummi::store {

std::filesystem::path database_in(const std::filesystem::path& folder) { return folder / "rummi.db"; }

std::uintmax_t spare_room(const std::filesystem::path& folder) {
  constexpr std::uintmax_t kLeastRoom = std::uintmax_t{128} * 1024;
  std::error_code unknown;
  const std::filesystem::space_info space = std::filesystem::space(folder, unknown);
  if (unknown || space.capacity == 0) return UINTMAX_MAX;
  return std::max(::geteuid() == 0 ? space.free : space.available, kLeastRoom) - kLeastRoom;
}

bool disk_is_full(const std::filesystem::path& folder) { return spare_room(folder) == 0; }

FolderLock::FolderLock(const std::filesystem::path& folder) {
  std::error_code failure;
  std::filesystem::create_directories(folder, failure);
  if (!failure) {
    descriptor_ = ::open((folder / "rummi.lock").c_str(), O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (descriptor_ >= 0 && ::flock(descriptor_, LOCK_EX | LOCK_NB) == 0) return;
    failure.assign(errno, std::generic_category());
    if (descriptor_ >= 0) ::close(descriptor_);
  }
  if (failure == std::errc::operation_would_block) {
    throw std::runtime_error(fmt::format(
        "{} is held by another rummi-server. Stop that one, or use another --data-dir.", database_in(folder).string()));
  }
  throw std::runtime_error(fmt::format("The data folder {} cannot be used: {}.", folder.string(), failure.message()));
}

FolderLock::~FolderLock() { ::close(descriptor_); }

}  // namespace rummi::store
