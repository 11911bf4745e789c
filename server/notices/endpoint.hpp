// Where the server may post. The subscriber chooses the address, so it could otherwise be made to post anywhere.

#pragma once

#include <array>
#include <optional>
#include <string>

#include "play/links/address.hpp"

namespace rummi::notices {

/// Each has its own share of the senders, so that a dead one holds up no other. The numbers are stored.
enum class Service : std::uint8_t {
  /// The device's own connection.
  none,
  google,
  mozilla,
  apple,
  microsoft,
  /// The one that --push-origin names.
  own
};
inline constexpr std::array kServiceNames{"none", "Google", "Mozilla", "Apple", "Microsoft", "--push-origin"};

struct Endpoint {
  Service service = Service::none;
  play::Address site;
  /// With its query, as it was written.
  std::string path;
};

/// Nothing unless the address is at one of the known services, or at `own_origin`.
std::optional<Endpoint> read_endpoint(const std::string& address, const std::optional<play::Address>& own_origin);

}  // namespace rummi::notices
