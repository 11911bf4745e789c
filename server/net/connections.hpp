#pragma once

#include <unordered_map>

#include "net/event_loop.hpp"

namespace rummi::net {

/// One open WebSocket.
class Connection {
 public:
  virtual ~Connection() = default;
  virtual void send(std::string_view frame) = 0;
  virtual void ping() = 0;
  /// After what has been sent.
  virtual void close() = 0;
  /// At once. It is removed later.
  virtual void drop() = 0;

  /// For the log.
  std::string address;
  Instant heard_at;
  bool pinged = false;
};

/// The open WebSockets by their ids, which is how the rooms reach them. It pings a connection that has been silent for
/// 5 s and drops it at 10 s, with one timer for all: a timer for each would be set again by every message.
class Connections final : public Outbox {
 public:
  explicit Connections(EventLoop& loop) : loop_(loop), check_(loop, [this] { check_silent(); }) {}

  /// The connection must stay alive until it is removed.
  ConnectionId add(Connection& connection);
  void remove(ConnectionId id);
  void heard_from(Connection& connection);
  /// Calls `then` as soon as no connection is open.
  void when_empty(std::function<void()> then);
  EventLoop& loop() { return loop_; }

  void send(ConnectionId id, std::string_view frame) override;
  void close(ConnectionId id) override;

 private:
  void check_silent();

  EventLoop& loop_;
  std::unordered_map<ConnectionId, Connection*> open_;
  std::uint64_t last_id_ = 0;
  std::function<void()> when_empty_;
  Timer check_;
};

}  // namespace rummi::net
