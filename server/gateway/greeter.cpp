#include "gateway/greeter.hpp"

#include <spdlog/spdlog.h>

#include "play/links/room_code.hpp"
#include "protocol/codec.hpp"
#include "protocol/protocol.hpp"
#include "unicode/user_text.hpp"

namespace rummi::gateway {
namespace {

std::optional<v1::Reply> refuse_version(std::uint32_t version) {
  if (version == play::kProtocolVersion) return std::nullopt;
  if (version == 0) return reply_with(ErrorCode::malformed);
  return reply_with(version < play::kProtocolVersion ? ErrorCode::client_too_old : ErrorCode::server_too_old,
                    play::kProtocolVersion);
}

}  // namespace

void Greeter::greet(const Client& client, const v1::Hello& hello, const Respond& respond) {
  if (auto refusal = refuse_version(hello.version())) return respond(std::move(*refusal));
  const auto name = unicode::clean_text(hello.name(), unicode::kLongestName);
  if (!name) return respond(reply_with(ErrorCode::bad_name, unicode::kLongestName));
  if (hello.cookie_slot() >= protocol::kCookieSlots) return respond(reply_with(ErrorCode::malformed));
  if (hello.has_cookie_slot() && client.peer.device_key.empty()) return respond(reply_with(ErrorCode::no_cookie));

  play::Look look{static_cast<int>(hello.picture() & INT32_MAX), static_cast<int>(hello.colour() & INT32_MAX)};
  protocol::check(look);
  const Visitor visitor{client.id, {}, *name, hello.run() != 0 ? hello.run() : random_.bits(), look};

  const std::string code =
      play::read_code(hello.transfer_code(), play::kTransferCodeLength).value_or(hello.transfer_code());
  if (!code.empty()) {
    if (!limits_.may(client.peer, Limited::wrong_guess)) return respond(reply_with(ErrorCode::too_many_guesses));
    limits_.count(client.peer, Limited::wrong_guess);
    // A code works again only where its welcome may have been lost.
    const auto has_used_it = [&](const Client& other) {
      return other.transfer_code == code && other.visitor && other.visitor->run != visitor.run;
    };
    if (!clients_.find_all(has_used_it).empty()) return respond(reply_with(ErrorCode::wrong_transfer_code));
  }

  auto answer = [=, this, peer = client.peer,
                 by_cookie = hello.has_cookie_slot()](const Result<players::Identity, ErrorCode>& identity) {
    count_outcome(peer, !code.empty(), identity);
    if (!identity) return respond(reply_with(identity.error()));
    v1::Reply reply = welcome(visitor, code, *identity);
    if (by_cookie) reply.mutable_welcome()->clear_secret();
    respond(std::move(reply));
  };
  players::SignIn sign_in{hello.secret(), code,        {}, {}, limits_.may(client.peer, Limited::new_player),
                          *name,          visitor.look};
  sign_in.must_be_known = hello.known();
  if (hello.has_cookie_slot())
    sign_in.secret = sign_in.new_secret = players::secret_of_cookie(client.peer.device_key, hello.cookie_slot());
  identities_.identify(std::move(sign_in), lifetime_.guard(std::move(answer)));
}

void Greeter::count_outcome(const Peer& peer, bool gave_code, const Result<players::Identity, ErrorCode>& identity) {
  if (!identity && identity.error() == ErrorCode::wrong_transfer_code) {
    spdlog::warn("a wrong transfer code from {}", peer.address);
  } else if (gave_code) {
    limits_.give_back(peer, Limited::wrong_guess);
  } else if (identity && !identity->new_secret.empty()) {
    limits_.count(peer, Limited::new_player);
  }
}

void Greeter::heard_from(Client& client) {
  if (client.transfer_code.empty() || !client.visitor) return;
  client.transfer_code.clear();
  identities_.confirm_transfer(client.visitor->player);
}

v1::Reply Greeter::welcome(Visitor visitor, const std::string& transfer_code, const players::Identity& identity) {
  if (identity.other_secrets_ended) clients_.turn_away_player(identity.player, ErrorCode::identity_moved);
  if (identity.transfer_unspent) identities_.confirm_transfer(identity.player);
  if (!transfer_code.empty()) {
    // The secret that an earlier use of the code was given has just ended.
    for (const ConnectionId id :
         clients_.find_all([&](const Client& other) { return other.transfer_code == transfer_code; }))
      clients_.turn_away(id, Error(ErrorCode::identity_moved));
  }
  play::Welcome message{.secret = identity.new_secret,
                        .name = visitor.name,
                        .rooms = identity.rooms,
                        .public_address = server_.public_address,
                        .key = server_.key,
                        .page_version = server_.page_version,
                        .public_url = server_.public_url,
                        .lan_url = server_.lan_url,
                        .clubs = identity.clubs};
  if (Client* client = clients_.find(visitor.connection)) {
    client->transfer_code = transfer_code;
    client->secret_hash = identity.secret_hash;
    client->authorized = !identity.host_mark.empty() && identity.host_mark == server_.host_mark;
    message.may_host = client->authorized || server_.may_make_rooms("", client->peer.local);
    message.may_play_solo = message.may_host || (server_.solo_play && identity.has_sat);
    visitor.player = identity.player;
    clients_.welcome(std::move(visitor));
  }
  v1::Reply reply;
  *reply.mutable_welcome() = protocol::encode(message);
  return reply;
}

}  // namespace rummi::gateway
