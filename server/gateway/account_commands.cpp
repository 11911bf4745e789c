#include "gateway/account_commands.hpp"

#include "protocol/protocol.hpp"

namespace rummi::gateway {

bool AccountCommands::carry_out(Client& client, const Visitor& visitor, const v1::Command& command) {
  const PlayerId player = visitor.player;
  const auto in_order = [&] { return clients_.blocking_responder(client, command); };
  switch (command.kind_case()) {
    case v1::Command::kListHistory:
    case v1::Command::kFetchRound:
    case v1::Command::kExportMatches:
    case v1::Command::kAskStandings: query_history(player, command, in_order()); break;
    case v1::Command::kAskTransferCode: offer_transfer(player, in_order()); break;
    case v1::Command::kAuthorize: authorize(client, player, command.authorize().password(), in_order()); break;
    case v1::Command::kSignOutOthers: sign_out_others(client, player, in_order()); break;
    case v1::Command::kRemoveName: erase(client, player, in_order()); break;
    default: return false;
  }
  return true;
}

void AccountCommands::query_history(PlayerId player, const v1::Command& question, const Respond& respond) {
  players_.query_history(player, question, lifetime_.guard([respond](Result<v1::Reply, ErrorCode> outcome) {
    respond(outcome ? *std::move(outcome) : reply_with(outcome.error()));
  }));
}

void AccountCommands::offer_transfer(PlayerId player, const Respond& respond) {
  identities_.offer_transfer(player, false, lifetime_.guard([respond](const Result<std::string, ErrorCode>& code) {
    if (!code) return respond(reply_with(code.error()));
    v1::Reply reply;
    reply.set_transfer_code(*code);
    respond(std::move(reply));
  }));
}

void AccountCommands::authorize(Client& client, PlayerId player, const std::string& password, const Respond& respond) {
  // As a peer from afar: what is kept here goes with the player to their other devices.
  if (!server_.may_make_rooms(password, false))
    return respond(reply_with(entry_.check_password(client.peer, password)));
  if (const Error refusal = entry_.check_password(client.peer, password)) return respond(reply_with(refusal));
  client.authorized = true;
  players_.mark_as_host(player, server_.host_mark,
                        lifetime_.guard([respond](ErrorCode outcome) { respond(reply_with(outcome)); }));
}

void AccountCommands::sign_out_others(const Client& client, PlayerId player, const Respond& respond) {
  const auto is_another_device = [player, kept = client.secret_hash](const Client& other) {
    return other.visitor && other.visitor->player == player && other.secret_hash != kept;
  };
  players_.keep_only_secret(player, client.secret_hash, lifetime_.guard([=, this](ErrorCode outcome) {
    if (outcome == ErrorCode::none) {
      for (const ConnectionId id : clients_.find_all(is_another_device))
        clients_.turn_away(id, Error(ErrorCode::identity_moved));
    }
    respond(reply_with(outcome));
  }));
}

void AccountCommands::erase(const Client& client, PlayerId player, const Respond& respond) {
  if (entry_.room_of(client) != nullptr) return respond(reply_with(ErrorCode::already_in_room));
  clients_.turn_away_player(player, ErrorCode::name_removed, client.id);
  erasure_.erase(player, lifetime_.guard([this, player, respond, id = client.id](ErrorCode outcome) {
    if (outcome == ErrorCode::none) {
      clients_.turn_away_player(player, ErrorCode::name_removed, id);
      if (Client* asker = clients_.find(id)) asker->visitor.reset();
      club_pages_.refresh_all();
    }
    respond(reply_with(outcome));
  }));
}

}  // namespace rummi::gateway
