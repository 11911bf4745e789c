#pragma once

#include <memory>
#include <unordered_map>

#include "rooms/services.hpp"

namespace rummi::net {

/// One open WebSocket.
class Line {
 public:
  virtual ~Line() = default;
  virtual void send(std::string_view frame) = 0;
  virtual void close() = 0;
};

/// The open WebSockets by their ids, which is how the rooms reach them.
class Switchboard final : public rooms::Outbox {
 public:
  /// The line must stay alive until it is unplugged.
  rooms::ConnectionId plug(Line& line);
  void unplug(rooms::ConnectionId id);
  /// Calls `then` as soon as no line is open.
  void when_empty(std::function<void()> then);

  void send(rooms::ConnectionId connection, std::string_view frame) override;
  void close(rooms::ConnectionId connection) override;

 private:
  std::unordered_map<rooms::ConnectionId, Line*> lines_;
  std::uint64_t last_id_ = 0;
  std::function<void()> when_empty_;
};

}  // namespace rummi::net
