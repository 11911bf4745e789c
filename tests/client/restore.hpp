#pragma once

#include <csignal>

#include "kit/process.hpp"

namespace rummi::test {

/// Starts the server again on a copy of that release's database.
inline void restore(Server& server, const std::filesystem::path& release) {
  namespace fs = std::filesystem;
  server.process().signal(SIGTERM);
  server.process().status();
  for (const char* file : {"rummi.db-wal", "rummi.db-shm"}) fs::remove(server.data() / file);
  fs::copy_file(release / "rummi.db", server.data() / "rummi.db", fs::copy_options::overwrite_existing);
  server.restart();
}

}  // namespace rummi::test
