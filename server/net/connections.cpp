#include "net/connections.hpp"

#include <spdlog/spdlog.h>

namespace rummi::net {
namespace {

constexpr std::size_t kCrowd = 200;
constexpr std::chrono::seconds kSilenceBeforePing{5};
constexpr std::chrono::seconds kLongestSilence{10};
/// Connections whose time comes this soon are seen to in the same round.
constexpr std::chrono::milliseconds kSoon{100};

}  // namespace

ConnectionId Connections::add(Connection& connection) {
  const ConnectionId id{++last_id_};
  open_.emplace(id, &connection);
  loop_.set_crowded(open_.size() >= kCrowd);
  heard_from(connection);
  if (!check_.running()) check_.start(kSilenceBeforePing);
  return id;
}

void Connections::remove(ConnectionId id) {
  open_.erase(id);
  loop_.set_crowded(open_.size() >= kCrowd);
  if (open_.empty()) check_.stop();
  if (open_.empty() && when_empty_) when_empty_();
}

void Connections::heard_from(Connection& connection) {
  connection.heard_at = loop_.now();
  connection.pinged = false;
}

void Connections::when_empty(std::function<void()> then) {
  when_empty_ = std::move(then);
  if (open_.empty()) when_empty_();
}

void Connections::send(ConnectionId id, std::string_view frame) {
  if (const auto connection = open_.find(id); connection != open_.end()) connection->second->send(frame);
}

void Connections::close(ConnectionId id) {
  if (const auto connection = open_.find(id); connection != open_.end()) connection->second->close();
}

void Connections::check_silent() {
  const Instant soon = loop_.now() + kSoon;
  Instant next = loop_.now() + kSilenceBeforePing;
  for (const auto& [id, connection] : open_) {
    if (connection->pinged && connection->heard_at + kLongestSilence <= soon) {
      spdlog::info("dropped the connection from {}: it does not read or answer", connection->address);
      connection->drop();
      continue;
    }
    if (!connection->pinged && connection->heard_at + kSilenceBeforePing <= soon) {
      // If the server itself has been held up, the connection still gets its full time to answer.
      connection->heard_at = std::max(connection->heard_at, loop_.now() - kSilenceBeforePing);
      connection->pinged = true;
      connection->ping();
    }
    next = std::min(next, connection->heard_at + (connection->pinged ? kLongestSilence : kSilenceBeforePing));
  }
  check_.start_at(next);
}

}  // namespace rummi::net
