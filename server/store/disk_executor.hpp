#pragma once

#include "store/data_folder.hpp"
#include "store/executor.hpp"
#include "store/worker_thread.hpp"

namespace rummi::store {

/// The database of a data folder, which it holds against other servers. One connection writes and another reads, so
/// players can return to their seats while the disk is full, and history never delays a turn.
class DiskExecutor final : public Executor {
 public:
  /// `prepare` has the database to itself first. Throws std::runtime_error with a sentence that names the cause.
  DiskExecutor(const std::filesystem::path& folder, const Post& post, const std::function<void(Database&)>& prepare);

  void execute(Database::Access access, std::function<void(Database&)> work, std::function<void(bool)> done) override;
  /// Why a turn could not be saved just now; empty where it could.
  std::string trouble();

 private:
  std::filesystem::path folder_;
  FolderLock lock_;
  WorkerThread writer_;
  WorkerThread reader_;
};

}  // namespace rummi::store
