// Which address goes into an invite, and what its sender should know about it.
#pragma once

#include <string>

#include "play/words/text.hpp"

namespace rummi::play {

/// Each is an origin such as "https://host", or empty.
struct Origins {
  /// As the server has announced them.
  std::string public_url;
  std::string lan_url;
  /// How this client has reached the server, where a browser could do the same.
  std::string reached;
  RUMMI_FIELDS(public_url, lan_url, reached)
};

struct Sharing {
  /// Empty where no browser could open the server.
  std::string origin;
  /// Empty where a link opens anywhere, encrypted.
  Text warning;
  RUMMI_FIELDS(origin, warning)
};

Sharing sharing_for(const Origins& origins);

/// For someone who is about to start a club, whose link must last. Empty where the address is unlikely to change.
Text warning_of_address(const Sharing& sharing, bool has_public_address);

}  // namespace rummi::play
