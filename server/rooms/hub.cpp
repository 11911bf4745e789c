#include "rooms/hub.hpp"

#include "wire/commands.hpp"
#include "wire/protocol.hpp"
#include "wire/room_code.hpp"
#include "wire/user_text.hpp"

namespace rummi::rooms {
namespace {

constexpr int kCodesOffered = 4;

std::string new_secret(game::Random& random) {
  std::string secret(wire::kSecretBytes, '\0');
  for (char& byte : secret) byte = static_cast<char>(random.bits());
  return secret;
}

}  // namespace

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
  if (command.has_list_history()) return list_history(connection, command);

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

void Hub::hello(Connection& connection, const v1::Command& command) {
  const ConnectionId id = connection.visitor.connection;
  const v1::Hello& hello = command.hello();
  if (hello.version() == 0) return refuse(id, command.id(), v1::ERROR_MALFORMED);
  if (hello.version() > wire::kProtocolVersion) {
    return refuse(id, command.id(), v1::ERROR_SERVER_TOO_OLD, wire::kProtocolVersion);
  }
  const auto name = wire::clean_text(hello.name(), wire::kLongestName);
  if (!name) return refuse(id, command.id(), v1::ERROR_BAD_NAME, wire::kLongestName);

  connection.visitor.name = *name;
  connection.visitor.run = hello.run() != 0 ? hello.run() : services_.random.bits();
  connection.busy = true;
  const std::string secret = new_secret(services_.random);
  auto welcome = [this, id, command_id = command.id(), secret](const Result<Identity, v1::ErrorCode>& identity) {
    Connection* greeted = resume(id);
    if (greeted == nullptr) return;
    if (!identity) return refuse(id, command_id, identity.error());
    greeted->visitor.player = identity->player;
    greeted->hello_deadline.stop();
    v1::Reply outcome;
    v1::Welcome& message = *outcome.mutable_welcome();
    message.set_name(greeted->visitor.name);
    if (identity->is_new) message.set_secret(secret);
    for (const std::string& code : identity->rooms) message.add_rooms(code);
    reply(id, command_id, std::move(outcome));
  };
  services_.store.identify(hello.secret(), secret, lifetime_.guard(std::move(welcome)));
}

void Hub::create_room(Connection& connection, Request request) {
  const Limits& limits = services_.limits;
  const Visitor& host = connection.visitor;
  if (const Room* present = room_of(connection)) {
    return answer(request, wire::error(present->has_done(request.key) ? v1::ERROR_NONE : v1::ERROR_ALREADY_IN_ROOM));
  }
  if (directory_.size() >= limits.rooms_in_play) {
    return answer(request, wire::error(v1::ERROR_SERVER_FULL, limits.rooms_in_play));
  }
  NewRoom room{.command = request.key, .most_in_all = limits.rooms_stored, .time = services_.clock.unix_seconds()};
  try {
    room.record = new_room(wire::decode(request.command.create_room().rules()), host.player, host.name);
  } catch (const wire::Malformed&) {
    return answer(request, wire::error(v1::ERROR_BAD_RULES));
  }
  room.record.commands.push_back(request.key);
  for (int i = 0; i < kCodesOffered; ++i) room.codes.push_back(wire::new_room_code(services_.random));
  if (!connection.peer.local) room.most_for_host = limits.rooms_per_player;

  connection.busy = true;
  auto enter = [this, request = std::move(request)](const Result<std::string, v1::ErrorCode>& code) mutable {
    Connection* maker = find(request.from.connection);
    if (maker == nullptr) return;
    if (!code) {
      const bool too_many = code.error() == v1::ERROR_TOO_MANY_ROOMS;
      return answer(request, wire::error(code.error(), too_many ? services_.limits.rooms_per_player : 0));
    }
    *request.command.mutable_join_room() = wire::command::return_to_room(*code).join_room();
    join_room(*maker, std::move(request));
  };
  services_.store.create_room(std::move(room), lifetime_.guard(std::move(enter)));
}

void Hub::join_room(Connection& connection, Request request) {
  const v1::JoinRoom& join = request.command.join_room();
  const auto code = wire::read_room_code(join.code());
  if (room_of(connection) != nullptr && code != connection.code) {
    return answer(request, wire::error(v1::ERROR_ALREADY_IN_ROOM));
  }
  if (!join.returning() && !gate_.may_try_code(connection.peer)) {
    return answer(request, wire::error(v1::ERROR_TOO_MANY_WRONG_CODES, services_.limits.wrong_codes_per_address));
  }
  if (!code) return answer(request, wire::error(v1::ERROR_NO_SUCH_ROOM));
  connection.code = *code;
  connection.busy = true;
  directory_.join(*code, std::move(request));
}

void Hub::list_history(Connection& connection, const v1::Command& command) {
  const ConnectionId id = connection.visitor.connection;
  connection.busy = true;
  auto send_page = [this, id, command_id = command.id()](Result<v1::HistoryPage, v1::ErrorCode> page) {
    resume(id);
    if (!page) return refuse(id, command_id, page.error());
    v1::Reply outcome;
    *outcome.mutable_history() = *std::move(page);
    reply(id, command_id, std::move(outcome));
  };
  services_.store.history(connection.visitor.player, command.list_history().from(), lifetime_.guard(send_page));
}

Room* Hub::room_of(const Connection& connection) {
  Room* room = directory_.find(connection.code);
  return room != nullptr && room->holds(connection.visitor.connection) ? room : nullptr;
}

void Hub::answer(const Request& request, const v1::Error& error) {
  const v1::Command& command = request.command;
  const bool awaited = command.has_create_room() || command.has_join_room() || command.has_leave_room();
  const Connection* connection = awaited ? resume(request.from.connection) : find(request.from.connection);
  if (connection == nullptr) return;
  if (error.code() == v1::ERROR_NO_SUCH_ROOM && !command.join_room().returning()) {
    gate_.tried_wrong_code(connection->peer);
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
