#pragma once

#include <optional>
#include <string>

#include "wire/address.hpp"

namespace rummi::wire {

/// All that a friend needs to join: rummi://host:port/CODE.
struct Invite {
  Address server;
  /// Empty where the link names only a server.
  std::string code;

  std::string link() const;
  bool operator==(const Invite&) const = default;
};

/// The first proper link in any text, such as a whole chat message. It ignores what follows a "?".
std::optional<Invite> find_invite(std::string_view text);

}  // namespace rummi::wire
