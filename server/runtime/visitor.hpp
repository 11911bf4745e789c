#pragma once

// Who is on a connection, and the way to reach them.

#include <string>
#include <string_view>

#include "referee/visitor.hpp"

namespace rummi {

/// Where a connection comes from.
struct Peer {
  std::string address;
  /// On this machine, by the definition in docs/protocol.md. It is free of the limits and of the server's own
  /// password.
  bool local = false;
  /// The cookie of a browser that has come from the server's own page; otherwise empty.
  std::string device_key;
  /// What is sent to it crosses no network unencrypted.
  bool confidential = false;
};

/// A connection that has closed is ignored.
class Outbox {
 public:
  virtual ~Outbox() = default;
  virtual void send(ConnectionId connection, std::string_view frame) = 0;
  /// After what has been sent.
  virtual void close(ConnectionId connection) = 0;
};

}  // namespace rummi
