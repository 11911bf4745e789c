#include "gateway/clients.hpp"

#include <spdlog/spdlog.h>

#include "protocol/protocol.hpp"

namespace rummi::gateway {

v1::Reply reply_with(const Error& error) {
  v1::Reply reply;
  if (error) *reply.mutable_error() = protocol::encode(error);
  return reply;
}

Clients::Entry::Entry(Clients& owner, ConnectionId connection, const Peer& from)
    : Client{connection, from},
      messages(Instant::duration(std::chrono::seconds(1)) / owner.limits_.messages_per_second),
      hello_deadline(owner.clock_,
                     [&owner, connection] {
                       const auto seconds = static_cast<int>(owner.limits_.time_to_say_hello.count());
                       owner.turn_away(connection, Error(ErrorCode::hello_too_late, seconds));
                     }),
      release(owner.clock_, [&owner, this] { owner.release_held(*this); }) {
  hello_deadline.start(owner.limits_.time_to_say_hello);
}

void Clients::opened(ConnectionId id, const Peer& peer) {
  const Error refusal = shutting_down_ ? Error(ErrorCode::shutting_down) : by_address_.enter(peer);
  if (refusal) return turn_away(id, refusal);
  entries_.try_emplace(id, *this, id, peer);
}

void Clients::received(ConnectionId id, std::string_view frame) {
  const auto found = entries_.find(id);
  if (found == entries_.end()) return;
  Entry& entry = found->second;
  if (frame.size() > protocol::kLargestCommand) {
    spdlog::warn("closed the connection from {}: it sent a message that is too large", entry.peer.address);
    return turn_away(id, Error(ErrorCode::message_too_large, protocol::kLargestCommand));
  }
  v1::Command command;
  const bool readable = protocol::parse(frame, command);
  if (!within_rate(entry, command.id())) return;
  listener_.heard_from(entry);
  if (!readable) {
    reply(id, command.id(), reply_with(ErrorCode::malformed));
  } else if (command.has_ping()) {
    reply(id, command.id(), {});
  } else if (!entry.blocked && entry.held.empty()) {
    listener_.route(entry, std::move(command));
  } else if (entry.held.size() < limits_.waiting_commands) {
    entry.held.push_back(std::move(command));
  } else {
    reply(id, command.id(), reply_with(ErrorCode::too_many_messages, static_cast<int>(entry.held.size())));
  }
}

void Clients::closed(ConnectionId id) {
  const auto gone = entries_.extract(id);
  if (!gone) return;
  by_address_.leave(gone.mapped().peer);
  listener_.left(gone.mapped());
}

Client* Clients::find(ConnectionId id) {
  const auto entry = entries_.find(id);
  return entry == entries_.end() ? nullptr : &entry->second;
}

std::vector<ConnectionId> Clients::find_all(const std::function<bool(const Client&)>& matches) const {
  std::vector<ConnectionId> found;
  for (const auto& [id, entry] : entries_) {
    if (matches(entry)) found.push_back(id);
  }
  return found;
}

void Clients::welcome(Visitor visitor) {
  Entry& entry = entries_.at(visitor.connection);
  entry.visitor = std::move(visitor);
  entry.hello_deadline.stop();
}

void Clients::make_anonymous(ConnectionId id) {
  const auto found = entries_.find(id);
  if (found == entries_.end()) return;
  Entry& entry = found->second;
  listener_.left(entry);
  static_cast<Client&>(entry) = {id, entry.peer};
  entry.hello_deadline.start(limits_.time_to_say_hello);
}

Respond Clients::responder(const Client& client, const v1::Command& command) {
  return [this, id = client.id, command_id = command.id()](v1::Reply outcome) {
    reply(id, command_id, std::move(outcome));
  };
}

Respond Clients::blocking_responder(const Client& client, const v1::Command& command) {
  entries_.at(client.id).blocked = true;
  return [this, id = client.id, command_id = command.id()](v1::Reply outcome) {
    const auto entry = entries_.find(id);
    if (entry == entries_.end()) return;
    entry->second.blocked = false;
    // Not at once: a room may be in the middle of answering.
    if (!entry->second.held.empty()) entry->second.release.start({});
    reply(id, command_id, std::move(outcome));
  };
}

void Clients::turn_away(ConnectionId id, const Error& reason) {
  v1::ServerMessage message;
  *message.mutable_closing() = protocol::encode(reason);
  outbox_.send(id, message.SerializeAsString());
  outbox_.close(id);
  closed(id);
}

void Clients::turn_away_player(PlayerId player, ErrorCode reason, ConnectionId except) {
  const auto is_theirs = [&](const Client& client) {
    return client.visitor && client.visitor->player == player && client.id != except;
  };
  for (const ConnectionId id : find_all(is_theirs)) turn_away(id, Error(reason));
}

void Clients::turn_away_devices(const std::vector<DeviceId>& devices, ConnectionId except) {
  if (devices.empty()) return;
  const auto is_one = [&](const Client& client) {
    return client.visitor && std::ranges::count(devices, client.visitor->device) > 0 && client.id != except;
  };
  for (const ConnectionId id : find_all(is_one)) turn_away(id, Error(ErrorCode::identity_moved));
}

void Clients::turn_away_all() {
  shutting_down_ = true;
  while (!entries_.empty()) turn_away(entries_.begin()->first, Error(ErrorCode::shutting_down));
}

bool Clients::within_rate(Entry& entry, std::uint32_t command_id) {
  if (entry.peer.local) return true;
  const Instant now = clock_.now();
  entry.messages.use(now);
  const std::int64_t used = entry.messages.used(now);
  if (used <= limits_.message_burst) return true;
  const Error refusal = Error(ErrorCode::too_many_messages, limits_.messages_per_second);
  if (used <= std::int64_t{2} * limits_.message_burst) {
    reply(entry.id, command_id, reply_with(refusal));
  } else {
    spdlog::warn("closed the connection from {}: too many messages", entry.peer.address);
    turn_away(entry.id, refusal);
  }
  return false;
}

void Clients::release_held(Entry& entry) {
  while (!entry.blocked && !entry.held.empty()) {
    v1::Command command = std::move(entry.held.front());
    entry.held.pop_front();
    listener_.route(entry, std::move(command));
  }
}

void Clients::reply(ConnectionId id, std::uint32_t command_id, v1::Reply outcome) {
  v1::ServerMessage message;
  outcome.set_id(command_id);
  *message.mutable_reply() = std::move(outcome);
  outbox_.send(id, message.SerializeAsString());
}

}  // namespace rummi::gateway
