#pragma once

#include <memory>

#include "net/event_loop.hpp"
#include "net/site.hpp"
#include "protocol/address.hpp"

namespace rummi::net {

/// Accepts connections for a site, until it is destroyed.
class Listener {
 public:
  /// An empty host is every interface, and port 0 any that is free. Throws std::runtime_error, naming the address.
  Listener(EventLoop& loop, Site& site, const protocol::Address& address);
  ~Listener();

  protocol::Address address() const;

 private:
  struct Socket;

  void accept();

  Site& site_;
  std::unique_ptr<Socket> socket_;
  Timer retry_;
  Lifetime lifetime_;
};

struct Health {
  bool ready = false;
  /// In the server's words, where it answers and is not ready.
  std::string trouble;
};

/// Asks /healthz of a server on this machine that listens at that address.
Health ask_health(const protocol::Address& listening);

}  // namespace rummi::net
