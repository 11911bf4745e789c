#pragma once

#include <memory>

#include "net/event_loop.hpp"
#include "net/site.hpp"
#include "play/links/address.hpp"

namespace rummi::net {

/// Accepts connections for a site, until it is destroyed.
class Listener {
 public:
  /// An empty host is every interface, and port 0 any that is free. Throws std::runtime_error, naming the address.
  Listener(EventLoop& loop, Site& site, const play::Address& address);
  ~Listener();

  play::Address address() const;

 private:
  struct Socket;

  void accept();

  Site& site_;
  std::unique_ptr<Socket> socket_;
  Timer retry_;
  Lifetime lifetime_;
};

}  // namespace rummi::net
