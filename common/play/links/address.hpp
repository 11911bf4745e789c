#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "url/url.hpp"

namespace rummi::play {

inline constexpr std::uint16_t kDefaultPort = 7866;

/// Where a server listens.
struct Address {
  /// A name in lower case or an IP address, with no brackets.
  std::string host;
  std::uint16_t port = 0;
  /// Reached with no encryption.
  bool plain = false;

  /// "host:port", which `read_address` reads.
  std::string text() const;
  /// As a browser writes it: "https://host", with a port only where that is not the usual one.
  std::string origin() const;
  bool operator==(const Address&) const = default;
};

/// The scheme is in small letters.
std::optional<Address> address_of(std::string_view scheme, const url::Url& url,
                                  std::uint16_t default_port = kDefaultPort);

/// Reads "host", "host:port", "[::1]:port" or "wss://host:port/ws". Only "ws://" and "http://" make it plain. With no
/// port, "wss://" and "https://" mean 443, and "http://" 80.
std::optional<Address> read_address(std::string_view typed, std::uint16_t default_port = kDefaultPort);

}  // namespace rummi::play
