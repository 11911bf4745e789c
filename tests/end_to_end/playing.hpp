// `rummi-cli play` on the real server.
#pragma once

#include <gtest/gtest.h>

#include "kit/process.hpp"

namespace rummi::test {

inline std::vector<std::string> play_on(const Server& server, std::vector<std::string> flags) {
  flags.insert(flags.begin(), {"rummi-cli", "play", "--server", server.url()});
  return flags;
}

inline nlohmann::json report_of(Process& play) {
  EXPECT_EQ(play.status(), 0) << play.errors();
  return nlohmann::json::parse(play.output());
}

inline nlohmann::json play_match(const Server& server, std::vector<std::string> flags) {
  Process play(play_on(server, std::move(flags)));
  return report_of(play);
}

/// Nothing where the match was played, and otherwise why not.
inline std::string trouble_playing(const std::string& server, const std::string& authority = "/nowhere",
                                   const std::string& identity = "") {
  Process play({"/usr/bin/env", "SSL_CERT_FILE=" + authority, program_file("rummi-cli"), "play", "--server", server,
                "--option", "rounds=1", "--identity", identity});
  return play.status() == 0 ? "" : play.errors();
}

}  // namespace rummi::test
