#include "rooms/hub.hpp"

#include "wire/protocol.hpp"

namespace rummi::rooms {

Hub::Connection::Connection(Hub& hub, ConnectionId id, Peer from)
    : peer(std::move(from)),
      visitor{id},
      messages(Instant::duration(std::chrono::seconds(1)) / hub.services_.limits.messages_per_second),
      hello_deadline(hub.services_.clock,
                     [&hub, id] {
                       const auto seconds = static_cast<std::uint32_t>(hub.services_.limits.time_to_say_hello.count());
                       hub.turn_away(id, wire::error(v1::ERROR_HELLO_TOO_LATE, seconds));
                     }),
      release(hub.services_.clock, [&hub, id] { hub.release_held(id); }) {
  hello_deadline.start(hub.services_.limits.time_to_say_hello);
}

Hub::Hub(Services services)
    : services_(services),
      gate_(services_.clock, services_.limits),
      directory_(services_, [this](const Request& request, const v1::Error& error) { answer(request, error); }) {}

void Hub::opened(ConnectionId id, const Peer& peer) {
  const v1::Error refusal = shutting_down_ ? wire::error(v1::ERROR_SHUTTING_DOWN) : gate_.enter(peer);
  if (refusal.code() == v1::ERROR_NONE) {
    connections_.try_emplace(id, *this, id, peer);
  } else {
    say_closing(id, refusal);
  }
}

void Hub::received(ConnectionId id, std::string_view frame) {
  Connection* connection = find(id);
  if (connection == nullptr) return;
  if (frame.size() > wire::kLargestCommand) {
    turn_away(id, wire::error(v1::ERROR_MESSAGE_TOO_LARGE, wire::kLargestCommand));
    return;
  }
  v1::Command command;
  const bool readable = wire::parse(frame, command);
  if (!within_rate(*connection, command.id())) return;
  if (!readable) {
    refuse(id, command.id(), v1::ERROR_MALFORMED);
  } else if (command.has_ping()) {
    reply(id, command.id(), {});
  } else if (!connection->busy && connection->held.empty()) {
    dispatch(*connection, std::move(command));
  } else if (connection->held.size() < services_.limits.waiting_commands) {
    connection->held.push_back(std::move(command));
  } else {
    refuse(id, command.id(), v1::ERROR_TOO_MANY_MESSAGES, services_.limits.messages_per_second);
  }
}

void Hub::closed(ConnectionId id) {
  const auto gone = connections_.extract(id);
  if (!gone) return;
  gate_.leave(gone.mapped().peer);
  directory_.disconnect(gone.mapped().code, id);
}

void Hub::turn_away(ConnectionId id, const v1::Error& reason) {
  say_closing(id, reason);
  closed(id);
}

void Hub::shut_down() {
  shutting_down_ = true;
  directory_.clear();
  while (!connections_.empty()) turn_away(connections_.begin()->first, wire::error(v1::ERROR_SHUTTING_DOWN));
}

void Hub::close_room(const std::string& code, std::function<void(v1::ErrorCode)> done) {
  directory_.submit(code, {.arrived = services_.clock.now(), .for_order = std::move(done)});
}

void Hub::expel(PlayerId player, const std::vector<std::string>& codes) {
  turn_away_player(player, v1::ERROR_BANNED);
  for (const std::string& code : codes) {
    directory_.submit(
        code, {.from = {.player = player}, .arrived = services_.clock.now(), .for_order = [](v1::ErrorCode) {}});
  }
}

void Hub::turn_away_player(PlayerId player, v1::ErrorCode reason, ConnectionId except) {
  std::vector<ConnectionId> theirs;
  for (const auto& [id, connection] : connections_) {
    if (connection.visitor.player == player && id != except) theirs.push_back(id);
  }
  for (const ConnectionId id : theirs) turn_away(id, wire::error(reason));
}

Hub::Connection* Hub::find(ConnectionId id) {
  const auto connection = connections_.find(id);
  return connection == connections_.end() ? nullptr : &connection->second;
}

bool Hub::within_rate(Connection& connection, std::uint32_t command_id) {
  if (connection.peer.local) return true;
  const Limits& limits = services_.limits;
  const Instant now = services_.clock.now();
  connection.messages.use(now);
  const std::int64_t used = connection.messages.used(now);
  if (used <= limits.message_burst) return true;
  if (used <= std::int64_t{2} * limits.message_burst) {
    refuse(connection.visitor.connection, command_id, v1::ERROR_TOO_MANY_MESSAGES, limits.messages_per_second);
  } else {
    turn_away(connection.visitor.connection, wire::error(v1::ERROR_TOO_MANY_MESSAGES, limits.messages_per_second));
  }
  return false;
}

Hub::Connection* Hub::resume(ConnectionId id) {
  Connection* connection = find(id);
  if (connection == nullptr) return nullptr;
  connection->busy = false;
  // Not at once: a room may be in the middle of answering.
  if (!connection->held.empty()) connection->release.start({});
  return connection;
}

void Hub::release_held(ConnectionId id) {
  Connection& connection = connections_.at(id);
  while (!connection.busy && !connection.held.empty()) {
    v1::Command command = std::move(connection.held.front());
    connection.held.pop_front();
    dispatch(connection, std::move(command));
  }
}

void Hub::dispatch(Connection& connection, v1::Command command) {
  const ConnectionId id = connection.visitor.connection;
  const bool greeted = connection.visitor.player != PlayerId{};
  if (command.kind_case() == v1::Command::KIND_NOT_SET) return refuse(id, command.id(), v1::ERROR_UNKNOWN_COMMAND);
  if (command.has_hello()) return greeted ? refuse(id, command.id(), v1::ERROR_NOT_NOW) : hello(connection, command);
  if (!greeted) return refuse(id, command.id(), v1::ERROR_HELLO_FIRST);
  if (command.has_list_history() || command.has_fetch_round() || command.has_ask_standings())
    return look_back(connection, command);
  if (command.has_remove_name()) return remove_name(connection, command);
  if (command.has_ask_transfer_code()) return offer_transfer(connection, command);

  // With no id there is no telling a repeat.
  const CommandKey key = command_key(
      connection.visitor.player, command.id() == 0 ? services_.random.bits() : connection.visitor.run, command.id());
  Request request{connection.visitor, std::move(command), key, services_.clock.now()};
  if (request.command.has_create_room()) return create_room(connection, std::move(request));
  if (request.command.has_join_room()) return join_room(connection, std::move(request));

  Room* room = room_of(connection);
  const bool leaves = request.command.has_leave_room();
  if (room == nullptr) return answer(request, wire::error(leaves ? v1::ERROR_NONE : v1::ERROR_NOT_IN_ROOM));
  if (leaves) connection.busy = true;
  room->submit(std::move(request));
}

Room* Hub::room_of(const Connection& connection) {
  Room* room = directory_.find(connection.code);
  return room != nullptr && room->holds(connection.visitor.connection) ? room : nullptr;
}

void Hub::answer(const Request& request, const v1::Error& error) {
  if (request.for_order) return request.for_order(error.code());
  const v1::Command& command = request.command;
  const bool awaited =
      command.has_create_room() || command.has_join_room() || command.has_leave_room() || command.has_remove_name();
  const Connection* connection = awaited ? resume(request.from.connection) : find(request.from.connection);
  if (connection == nullptr) return;
  if (error.code() == v1::ERROR_NO_SUCH_ROOM && !command.join_room().returning()) {
    gate_.count(connection->peer, Rationed::wrong_code);
  }
  v1::Reply outcome;
  if (error.code() != v1::ERROR_NONE) *outcome.mutable_error() = error;
  reply(request.from.connection, command.id(), std::move(outcome));
}

void Hub::refuse(ConnectionId id, std::uint32_t command_id, v1::ErrorCode code, std::uint32_t argument) {
  v1::Reply outcome;
  *outcome.mutable_error() = wire::error(code, argument);
  reply(id, command_id, std::move(outcome));
}

void Hub::reply(ConnectionId id, std::uint32_t command_id, v1::Reply outcome) {
  v1::ServerMessage message;
  outcome.set_id(command_id);
  *message.mutable_reply() = std::move(outcome);
  services_.outbox.send(id, message.SerializeAsString());
}

void Hub::say_closing(ConnectionId id, const v1::Error& reason) {
  v1::ServerMessage message;
  *message.mutable_closing() = reason;
  services_.outbox.send(id, message.SerializeAsString());
  services_.outbox.close(id);
}

}  // namespace rummi::rooms
