// One HTTP request that the server makes itself. It blocks, so it is not for the rooms' thread.
#pragma once

#include <chrono>
#include <string>
#include <vector>

#include "game/result.hpp"
#include "play/links/address.hpp"

namespace rummi::net {

struct Fetch {
  play::Address site;
  std::string path;
  std::vector<std::pair<std::string, std::string>> headers;
  /// The host to connect to, where that is not the site's own.
  std::string via;
  std::chrono::seconds time_limit{5};
};

struct Fetched {
  unsigned status = 0;
  std::string body;
  /// Of the key that the site showed; empty with no encryption.
  std::string fingerprint;
};

struct FetchFailure {
  enum class Kind : std::uint8_t { unknown_name, no_answer, untrusted, not_a_site };
  Kind kind = Kind::no_answer;
  std::string cause;
};

/// It trusts the certificates that this machine does.
Result<Fetched, FetchFailure> fetch(const Fetch& request);

}  // namespace rummi::net
