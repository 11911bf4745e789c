#pragma once

#include <functional>
#include <map>
#include <string>

#include "net/switchboard.hpp"
#include "rooms/hub.hpp"

namespace rummi::net {

struct HttpRequest {
  std::string method;
  /// With no query.
  std::string path;
  /// From "Authorization: Bearer …".
  std::string token;
  bool local = false;
};

struct HttpAnswer {
  unsigned status = 0;
  std::string body;
  /// With this the connection stays open after the answer, and it is called when the peer closes it.
  std::function<void()> on_hang_up;
};

/// What a listener serves: the hub at /ws, and `routes` for every other request.
struct Site {
  rooms::Hub& hub;
  Switchboard& switchboard;
  std::function<HttpAnswer(const HttpRequest&)> routes;
  /// By address, the connections whose request has yet to arrive. The hub does not know of them.
  std::map<std::string, int> arriving;
};

}  // namespace rummi::net
