#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace rummi::wire {

/// Where a server listens.
struct Address {
  /// A name in lower case or an IP address, with no brackets.
  std::string host;
  std::uint16_t port = 0;

  /// "host:port", which `read_address` reads.
  std::string text() const;
  bool operator==(const Address&) const = default;
};

/// Reads "host", "host:port", "[::1]:port" or "ws://host:port/ws".
std::optional<Address> read_address(std::string_view typed);

}  // namespace rummi::wire
