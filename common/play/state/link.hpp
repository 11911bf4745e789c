#pragma once

#include <functional>

#include "play/state/requests.hpp"

namespace rummi::play {

/// The way to a room on a server.
class Link {
 public:
  /// It gets nothing where the request was carried out.
  using OnReply = std::function<void(const std::optional<Error>&)>;

  virtual ~Link() = default;
  /// As soon as that is possible, and again after a lost connection.
  virtual void send(const Request& request, OnReply on_reply) = 0;
  /// Now or never, for what goes stale at once.
  virtual void send_once(const Request& request) = 0;
};

}  // namespace rummi::play
