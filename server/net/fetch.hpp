// One HTTP request that the server makes itself. It blocks, so it is not for the rooms' thread.
#pragma once

#include <atomic>
#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "game/result.hpp"
#include "play/links/address.hpp"

namespace rummi::net {

struct Fetch {
  play::Address site;
  std::string path;
  std::vector<std::pair<std::string, std::string>> headers;
  /// Where to connect, if not to the site's own address.
  std::optional<play::Address> via;
  /// For each step: to connect, to shake hands, and to get the answer.
  std::chrono::seconds time_limit{5};
  /// With one, it is a POST, and only the head of the answer is read.
  std::string body;
  /// It then connects to no name that has any address but public ones.
  bool public_only = false;
  /// Another thread may set it, to have the request given up.
  const std::atomic<bool>* cancelled = nullptr;
  /// A Unix socket to connect to instead, with no encryption.
  std::string socket;
};

struct Fetched {
  unsigned status = 0;
  std::string body;
  /// Of the key that the site showed; empty with no encryption.
  std::string fingerprint;
  std::string retry_after;
};

struct FetchFailure {
  enum class Kind : std::uint8_t { unknown_name, not_public, no_answer, untrusted, not_a_site };
  Kind kind = Kind::no_answer;
  std::string cause;
};

/// It trusts the certificates that this machine does, and follows no redirect.
Result<Fetched, FetchFailure> fetch(const Fetch& request);

}  // namespace rummi::net
