#pragma once

#include <filesystem>
#include <thread>

#include "runtime/clock.hpp"

namespace rummi::store {

/// Keeps `<folder>/backups/rummi-<date>.db` for the last seven days on which the server ran. It copies on a thread and
/// a connection of its own, so no turn waits for it.
class DailyBackups {
 public:
  DailyBackups(Clock& clock, std::filesystem::path folder);

 private:
  void begin();

  Clock& clock_;
  std::filesystem::path folder_;
  Timer timer_;
  std::jthread copying_;
};

}  // namespace rummi::store
