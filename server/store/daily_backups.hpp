#pragma once

#include <filesystem>
#include <thread>

#include "rooms/clock.hpp"

namespace rummi::store {

/// Keeps `<folder>/backups/rummi-<date>.db` for the last seven days on which the server ran. It copies on a thread and
/// a connection of its own, so no turn waits for it.
class DailyBackups {
 public:
  DailyBackups(rooms::Clock& clock, std::filesystem::path folder);

 private:
  void begin();

  rooms::Clock& clock_;
  std::filesystem::path folder_;
  rooms::Timer timer_;
  std::jthread copying_;
};

}  // namespace rummi::store
