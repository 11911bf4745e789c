// Trying a running server from outside.
#pragma once

#include <ctime>
#include <optional>
#include <string>

#include "admin/installation.hpp"
#include "app/tunnel.hpp"
#include "play/links/address.hpp"

namespace rummi::app {

/// Asks /healthz of a server on this machine that listens at that address. It prints what it finds, and gives the exit
/// status.
int check_health(const play::Address& listening);

/// What a running server says of itself, so that it can be recognised at its public address.
struct Expected {
  std::string url;
  /// It is new at each start.
  std::string mark;
  std::string fingerprint;

  /// Where the proxy is; empty for this machine.
  std::string via;
  Front front = Front::unknown;
  /// As in TunnelState.
  std::string tunnel_trouble;
  /// Since the tunnel first connected under its name.
  std::int64_t name_seconds = 0;

  std::string line() const;
  static Expected from_line(const std::string& line);
};

/// The answer to GET /check.
std::string check_answer(const std::string& mark, bool forwarded);

/// What `check` says of the daily backups.
std::string backup_report(std::optional<std::time_t> last_made, const std::string& trouble);

/// Tries the URL as a guest's browser would. Where nothing answers, it tries `via`, since many routers
/// do not lead back into their own network.
admin::Verdict check_site(const Expected& expected);

}  // namespace rummi::app
