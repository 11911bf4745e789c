#include "store/disk_executor.hpp"

#include "store/schema.hpp"

namespace rummi::store {

DiskExecutor::DiskExecutor(const std::filesystem::path& folder, const Post& post,
                           const std::function<void(Database&)>& prepare)
    : folder_(folder),
      lock_(folder),
      writer_(open_for_writing(database_in(folder), prepare), post),
      reader_(open_for_reading(database_in(folder)), post) {}

void DiskExecutor::execute(Database::Access access, std::function<void(Database&)> work,
                           std::function<void(bool)> done) {
  (access == Database::Access::read ? reader_ : writer_).push({std::move(work), std::move(done)});
}

std::string DiskExecutor::trouble() {
  if (disk_is_full(folder_)) return "The server's disk is full.";
  if (!writer_.failing()) return "";
  // Unless some room is trying its write again, nothing else would find that the disk works.
  const auto touch = [](Database& database) {
    database.run_script("PRAGMA user_version = " + std::to_string(migrations().size()));
  };
  writer_.push({touch, [](bool /*committed*/) {}});
  return "The server cannot write to its database. Its log says why.";
}

}  // namespace rummi::store
