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

void Hub::hello(Connection& connection, const v1::Command& command) {
  const ConnectionId id = connection.visitor.connection;
  const v1::Hello& hello = command.hello();
  if (hello.version() == 0) return refuse(id, command.id(), v1::ERROR_MALFORMED);
  if (hello.version() > wire::kProtocolVersion) {
    return refuse(id, command.id(), v1::ERROR_SERVER_TOO_OLD, wire::kProtocolVersion);
  }
  const auto name = wire::clean_text(hello.name(), wire::kLongestName);
  if (!name) return refuse(id, command.id(), v1::ERROR_BAD_NAME, wire::kLongestName);

  const bool transfers = !hello.transfer_code().empty();
  if (transfers && !gate_.may(connection.peer, Rationed::wrong_guess))
    return refuse(id, command.id(), v1::ERROR_TOO_MANY_GUESSES);
  // It counts before the answer is known, or many connections could all guess at once.
  if (transfers) gate_.count(connection.peer, Rationed::wrong_guess);

  connection.visitor.name = *name;
  connection.visitor.run = hello.run() != 0 ? hello.run() : services_.random.bits();
  connection.busy = true;
  const std::string secret = new_secret(services_.random);
  auto welcome = [this, id, command_id = command.id(), secret,
                  peer = connection.peer](const Result<Identity, v1::ErrorCode>& identity) {
    if (identity && identity->has_new_secret) gate_.count(peer, Rationed::new_player);
    if (identity && identity->other_secrets_ended) turn_away_player(identity->player, v1::ERROR_IDENTITY_MOVED);
    Connection* greeted = resume(id);
    if (greeted == nullptr) return;
    if (!identity) return refuse(id, command_id, identity.error());
    greeted->visitor.player = identity->player;
    greeted->hello_deadline.stop();
    v1::Reply outcome;
    v1::Welcome& message = *outcome.mutable_welcome();
    message.set_name(greeted->visitor.name);
    message.set_public_address(charter_.public_address);
    message.set_key(charter_.key);
    if (identity->has_new_secret) message.set_secret(secret);
    for (const std::string& code : identity->rooms) message.add_rooms(code);
    reply(id, command_id, std::move(outcome));
  };
  const std::string code =
      wire::read_code(hello.transfer_code(), wire::kTransferCodeLength).value_or(hello.transfer_code());
  services_.store.identify(
      {hello.secret(), code, secret, services_.clock.unix_seconds(), gate_.may(connection.peer, Rationed::new_player)},
      lifetime_.guard(std::move(welcome)));
}

void Hub::create_room(Connection& connection, Request request) {
  const Limits& limits = services_.limits;
  const Visitor& host = connection.visitor;
  if (const Room* present = room_of(connection)) {
    return answer(request, wire::error(present->has_done(request.key) ? v1::ERROR_NONE : v1::ERROR_ALREADY_IN_ROOM));
  }
  if (const v1::ErrorCode refusal = check_password(connection.peer, request.command.create_room().password());
      refusal != v1::ERROR_NONE) {
    return answer(request, wire::error(refusal));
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
  for (int i = 0; i < kCodesOffered; ++i) room.codes.push_back(wire::new_code(services_.random));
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
  if (!join.returning() && !gate_.may(connection.peer, Rationed::wrong_code)) {
    return answer(request, wire::error(v1::ERROR_TOO_MANY_WRONG_CODES, services_.limits.wrong_codes.at_once));
  }
  if (!code) return answer(request, wire::error(v1::ERROR_NO_SUCH_ROOM));
  connection.code = *code;
  connection.busy = true;
  directory_.submit(*code, std::move(request));
}

void Hub::look_back(Connection& connection, const v1::Command& command) {
  const ConnectionId id = connection.visitor.connection;
  connection.busy = true;
  auto send_answer = [this, id, command_id = command.id()](Result<v1::Reply, v1::ErrorCode> outcome) {
    resume(id);
    outcome ? reply(id, command_id, *std::move(outcome)) : refuse(id, command_id, outcome.error());
  };
  services_.store.look_back(connection.visitor.player, command, lifetime_.guard(send_answer));
}

void Hub::remove_name(Connection& connection, const v1::Command& command) {
  const Request request{connection.visitor, command};
  if (room_of(connection) != nullptr) return answer(request, wire::error(v1::ERROR_ALREADY_IN_ROOM));
  connection.busy = true;
  turn_away_player(request.from.player, v1::ERROR_NAME_REMOVED, request.from.connection);
  services_.store.rooms_naming(request.from.player, lifetime_.guard([this, request](const auto& codes) {
    codes ? remove_name_from(*codes, request) : answer(request, wire::error(codes.error()));
  }));
}

void Hub::remove_name_from(std::vector<std::string> codes, const Request& request) {
  // The secret ends last, so that a removal which is cut short can be asked for again.
  if (codes.empty()) {
    services_.store.remove_name(request.from.player, lifetime_.guard([this, request](bool done) {
      if (done) turn_away_player(request.from.player, v1::ERROR_NAME_REMOVED, request.from.connection);
      Connection* connection = find(request.from.connection);
      if (done && connection != nullptr) connection->visitor.player = {};
      answer(request, wire::error(done ? v1::ERROR_NONE : v1::ERROR_STORAGE_FAILING));
    }));
    return;
  }
  const std::string code = std::move(codes.back());
  codes.pop_back();
  // A room may be in the middle of answering when this runs, but it is another room that hears next.
  auto go_on = [this, codes, request](v1::ErrorCode outcome) {
    const bool may_pass = outcome == v1::ERROR_STORAGE_FAILING || outcome == v1::ERROR_TOO_MANY_MESSAGES;
    may_pass ? answer(request, wire::error(outcome)) : remove_name_from(codes, request);
  };
  directory_.submit(code, {{.player = request.from.player}, request.command, {}, services_.clock.now(), go_on});
}

void Hub::offer_transfer(Connection& connection, const v1::Command& command) {
  const ConnectionId id = connection.visitor.connection;
  const std::string code = wire::new_code(services_.random, wire::kTransferCodeLength);
  connection.busy = true;
  auto send_code = [this, id, command_id = command.id(), code](const Result<bool, v1::ErrorCode>& saved) {
    resume(id);
    if (!saved) return refuse(id, command_id, saved.error());
    v1::Reply outcome;
    outcome.set_transfer_code(code);
    reply(id, command_id, std::move(outcome));
  };
  services_.store.offer_transfer({connection.visitor.player, code, false, services_.clock.unix_seconds()},
                                 lifetime_.guard(send_code));
}

v1::ErrorCode Hub::check_password(const Peer& peer, const std::string& password) {
  if (!gate_.may(peer, Rationed::wrong_guess)) return v1::ERROR_TOO_MANY_GUESSES;
  if (charter_.may_make_rooms(password, peer.local)) return v1::ERROR_NONE;
  gate_.count(peer, Rationed::wrong_guess);
  return v1::ERROR_WRONG_PASSWORD;
}

}  // namespace rummi::rooms
