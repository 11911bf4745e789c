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
  if (!name && !hello.name().empty()) return respond(reply_with(ErrorCode::bad_name, unicode::kLongestName));
  if (hello.cookie_slot() > protocol::kBigScreenSlot) return respond(reply_with(ErrorCode::malformed));
  if (hello.has_cookie_slot() && client.peer.device_key.empty()) return respond(reply_with(ErrorCode::no_cookie));

  play::Look look{static_cast<int>(hello.picture() & INT32_MAX), static_cast<int>(hello.colour() & INT32_MAX)};
  protocol::check(look);

  const std::string code =
      play::read_code(hello.transfer_code(), play::kTransferCodeLength).value_or(hello.transfer_code());
  if (!code.empty()) {
    if (!limits_.may(client.peer, Limited::wrong_guess)) return respond(reply_with(ErrorCode::too_many_guesses));
    limits_.count(client.peer, Limited::wrong_guess);
    // A code works again only where its welcome may have been lost.
    const auto has_used_it = [&](const Client& other) {
      return other.transfer_code == code && other.visitor && other.visitor->run != hello.run();
    };
    if (!clients_.find_all(has_used_it).empty()) return respond(reply_with(ErrorCode::wrong_transfer_code));
  }

  auto answer = [=, this, id = client.id, peer = client.peer](const Result<players::Identity, ErrorCode>& identity) {
    count_outcome(peer, !code.empty(), identity);
    respond(identity ? welcome(id, hello, code, *identity) : reply_with(identity.error()));
  };
  players::SignIn sign_in{
      .secret = hello.secret(),
      .transfer_code = code,
      .may_be_new = limits_.may(client.peer, Limited::new_player),
      .name = name,
      .look = look,
      .device = static_cast<play::DeviceKind>(v1::DeviceKind_IsValid(hello.device()) ? hello.device() : 0),
      .must_be_known = hello.known()};
  if (hello.has_cookie_slot())
    sign_in.secret = sign_in.new_secret = players::secret_of_cookie(client.peer.device_key, hello.cookie_slot());
  if (hello.has_cookie_slot() && hello.cookie_slot() != protocol::kBigScreenSlot)
    sign_in.browser = players::browser_of_cookie(client.peer.device_key);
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

v1::Reply Greeter::welcome(ConnectionId connection, const v1::Hello& hello, const std::string& transfer_code,
                           const players::Identity& identity) {
  clients_.turn_away_devices(identity.ended);
  if (identity.transfer_unspent) identities_.confirm_transfer(identity.player);
  // The hello may have renamed them, or given their other devices news.
  if (!hello.name().empty() || !transfer_code.empty()) accounts_.refresh(identity.player);
  Client* client = clients_.find(connection);
  if (client == nullptr) return {};

  const Visitor visitor{.connection = connection,
                        .player = identity.player,
                        .run = hello.run() != 0 ? hello.run() : services_.random.bits(),
                        .device = identity.device};
  clients_.welcome(visitor);
  if (hello.follows()) accounts_.follow(visitor);
  client->transfer_code = transfer_code;
  client->welcomed_at = services_.clock.unix_seconds();
  play::Welcome message = accounts_.take(*client, identity);
  if (!hello.has_cookie_slot()) message.secret = identity.new_secret;
  v1::Reply reply;
  *reply.mutable_welcome() = protocol::encode(message);
  return reply;
}

}  // namespace rummi::gateway
