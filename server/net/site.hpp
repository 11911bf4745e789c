#pragma once

#include <functional>
#include <map>
#include <string>

#include "gateway/clients.hpp"
#include "net/connections.hpp"
#include "net/http.hpp"
#include "net/tls.hpp"

namespace rummi::net {

/// The connections that have not become WebSockets. The gateway does not know of them.
struct HttpCounts {
  std::map<std::string, int> by_address;
  int all = 0;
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
  /// Otherwise only loopback peers and the proxies may connect unencrypted.
  bool allow_plain = false;
  /// And with this, so may peers at private and link-local addresses.
  bool allow_plain_lan = false;
  std::vector<std::string> proxies;
  /// Only a proxy can reach this listener, whatever its address.
  bool only_proxies = false;
  /// A peer that shows it is local. Empty where none is given out.
  std::string local_proof;
  /// A loopback peer is then local with no proof.
  bool trust_loopback = false;
  /// It differs between servers, since cookies ignore the port.
  std::string cookie_name;
  /// Where browsers reach the server, if the operator has said.
  std::string public_url;
  /// Counts a request for a page, and says whether the peer is within its limit.
  std::function<bool(const Peer&)> admit_request = [](const Peer&) { return true; };
  std::shared_ptr<HttpCounts> http_counts = std::make_shared<HttpCounts>();

  /// Those that are believed on a connection from that address.
  std::vector<std::string> proxies_for(const std::string& address) const {
    std::vector<std::string> believed = proxies;
    if (only_proxies) believed.push_back(address);
    return believed;
  }
};

}  // namespace rummi::net
