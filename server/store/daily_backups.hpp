#pragma once

#include <future>
#include <string>
#include <thread>

#include "runtime/clock.hpp"
#include "store/backup_folder.hpp"

namespace rummi::store {

/// Makes each day's backup, and tries again where that fails. It copies on a thread and a connection of its own, so no
/// turn waits for it.
class DailyBackups {
 public:
  DailyBackups(Clock& clock, BackupFolder folder);

  std::optional<std::time_t> last_made() const { return folder_.last_made(clock_.unix_seconds()); }
  /// Why the latest attempt failed; empty where it did not.
  const std::string& trouble() const { return trouble_; }

 private:
  void begin();
  void review();

  Clock& clock_;
  BackupFolder folder_;
  std::time_t begun_at_ = 0;
  std::chrono::seconds retry_after_;
  std::string trouble_;
  std::future<void> outcome_;
  Timer timer_;
  std::jthread copying_;
};

}  // namespace rummi::store
