// The subcommands that try a running server from outside. Each prints what it finds, and gives its exit status.
#pragma once

#include <ctime>
#include <optional>
#include <ostream>
#include <string>

#include "play/links/address.hpp"

namespace rummi::app {

/// Asks /healthz of a server on this machine that listens at that address.
int check_health(const play::Address& listening);

/// What a running server says of itself, so that it can be recognised at its public address.
struct Expected {
  std::string url;
  /// It is new at each start.
  std::string mark;
  std::string fingerprint;

  std::string line() const { return mark + " " + fingerprint + " " + url; }
  static Expected from_line(const std::string& line);
};

/// The answer to GET /check.
std::string check_answer(const std::string& mark, bool forwarded);

/// What `check` says of the daily backups.
std::string backup_report(std::optional<std::time_t> last_made, const std::string& trouble);

/// Tries the URL as a guest's browser would. Where nothing answers, it tries the same port of `via`, since many routers
/// do not lead back into their own network.
int check_site(const Expected& expected, const std::string& via, std::ostream& output);

}  // namespace rummi::app
