#pragma once

#include <functional>
#include <map>
#include <string>

#include "gateway/clients.hpp"
#include "net/connections.hpp"
#include "net/tls.hpp"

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

/// What a listener serves, encrypted or plain on the one port: the gateway at /ws, and `routes` for every other
/// request.
struct Site {
  /// With none there is no /ws.
  gateway::Clients* clients;
  Connections& connections;
  std::function<HttpAnswer(const HttpRequest&)> routes;
  /// Why the server cannot do its work just now; empty where it can.
  std::function<std::string()> trouble;
  /// It may be replaced at any time, and the connections that are open keep the old one.
  const Tls& tls;
  /// Otherwise only local peers and the proxies may connect unencrypted.
  bool allow_plain = false;
  std::vector<std::string> proxies;
  /// By address, the connections whose request has yet to arrive. The gateway does not know of them.
  std::shared_ptr<std::map<std::string, int>> arriving = std::make_shared<std::map<std::string, int>>();
};

}  // namespace rummi::net
