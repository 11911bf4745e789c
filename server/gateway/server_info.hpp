#pragma once

#include <functional>
#include <string>

namespace rummi::gateway {

/// How a server is known, and who may make rooms on it.
struct ServerInfo {
  /// As in Welcome.
  std::string public_address;
  std::string key;
  std::function<bool(std::string_view password, bool local)> may_make_rooms = [](std::string_view, bool) {
    return true;
  };
};

}  // namespace rummi::gateway
