#pragma once

#include <unordered_map>

#include "net/event_loop.hpp"

namespace rummi::net {

/// One open WebSocket.
class Line {
 public:
  virtual ~Line() = default;
  virtual void send(std::string_view frame) = 0;
  virtual void ping() = 0;
  /// After what has been sent.
  virtual void close() = 0;
  /// At once. It is unplugged later.
  virtual void drop() = 0;

  rooms::Instant heard_at;
  bool pinged = false;
};

/// The open WebSockets by their ids, which is how the rooms reach them. It pings a line that has been silent for 5 s
/// and drops it at 10 s, with one timer for all: a timer for each would be set again by every message.
class Switchboard final : public rooms::Outbox {
 public:
  explicit Switchboard(EventLoop& loop) : loop_(loop), rounds_(loop, [this] { check_silent(); }) {}

  /// The line must stay alive until it is unplugged.
  rooms::ConnectionId plug(Line& line);
  void unplug(rooms::ConnectionId id);
  void heard_from(Line& line);
  /// Calls `then` as soon as no line is open.
  void when_empty(std::function<void()> then);
  EventLoop& loop() { return loop_; }

  void send(rooms::ConnectionId connection, std::string_view frame) override;
  void close(rooms::ConnectionId connection) override;

 private:
  void check_silent();

  EventLoop& loop_;
  std::unordered_map<rooms::ConnectionId, Line*> lines_;
  std::uint64_t last_id_ = 0;
  std::function<void()> when_empty_;
  rooms::Timer rounds_;
};

}  // namespace rummi::net
