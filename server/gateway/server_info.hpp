#pragma once

#include <functional>
#include <string>
#include "play/links/address.hpp"

namespace rummi::gateway {

/// How a server is known, and who may make rooms on it.
struct ServerInfo {
  /// As in Welcome.
  std::string public_address;
  std::string key;
  std::function<bool(std::string_view password, bool local)> may_make_rooms = [](std::string_view, bool) {
    return true;
  };
  /// What is kept of a player who has shown the password. It changes when the password does.
  std::string host_mark;
  bool solo_play = true;
  std::string page_version;
  std::string public_url;
  std::string lan_url;
  /// Empty where Web Push is off.
  std::string push_key;
  std::optional<play::Address> push_origin;
};

}  // namespace rummi::gateway
