#include "gateway/gateway.hpp"

namespace rummi::gateway {

Gateway::Gateway(rooms::Services services, players::Store& players)
    : services_(services),
      players_(players),
      limits_(services_.clock, services_.limits),
      rooms_(services_),
      clients_(services_.clock, services_.outbox, services_.limits, limits_, *this),
      identities_(players, services_.clock, services_.random),
      erasure_(players, rooms_),
      greeter_(clients_, limits_, identities_, info_, services_.random),
      entry_(services_, clients_, limits_, rooms_, info_) {}

void Gateway::expel(PlayerId player, const std::vector<std::string>& codes) {
  clients_.turn_away_player(player, v1::ERROR_BANNED);
  for (const std::string& code : codes) rooms_.submit(code, rooms::RemovePlayer{player}, [](const v1::Error&) {});
}

void Gateway::shut_down() {
  rooms_.clear();
  clients_.turn_away_all();
}

void Gateway::route(Client& client, v1::Command command) {
  const auto refuse = [&](v1::ErrorCode code) { clients_.responder(client, command)(reply_with(code)); };
  const auto in_order = [&] { return clients_.blocking_responder(client, command); };
  if (command.kind_case() == v1::Command::KIND_NOT_SET) return refuse(v1::ERROR_UNKNOWN_COMMAND);
  if (!client.visitor)
    return command.has_hello() ? greeter_.greet(client, command.hello(), in_order()) : refuse(v1::ERROR_HELLO_FIRST);
  const Visitor& visitor = *client.visitor;
  switch (command.kind_case()) {
    case v1::Command::kHello: return refuse(v1::ERROR_NOT_NOW);
    case v1::Command::kListHistory:
    case v1::Command::kFetchRound:
    case v1::Command::kAskStandings: return query_history(visitor.player, command, in_order());
    case v1::Command::kAskTransferCode: return offer_transfer(visitor.player, in_order());
    case v1::Command::kRemoveName: return erase(client, visitor.player, in_order());
    default: return route_to_room(client, visitor, std::move(command));
  }
}

void Gateway::route_to_room(Client& client, const Visitor& visitor, v1::Command command) {
  const bool moves_client = command.has_create_room() || command.has_join_room() || command.has_leave_room();
  Respond respond = moves_client ? clients_.blocking_responder(client, command) : clients_.responder(client, command);
  // With no id there is no telling a repeat.
  const CommandKey key =
      command_key(visitor.player, command.id() == 0 ? services_.random.bits() : visitor.run, command.id());
  rooms::PlayerCommand sent{visitor, std::move(command), key};
  if (sent.command.has_create_room()) return entry_.create(client, std::move(sent), respond);
  if (sent.command.has_join_room()) return entry_.join(client, std::move(sent), respond);
  if (entry_.room_of(client) == nullptr)
    return respond(reply_with(sent.command.has_leave_room() ? v1::ERROR_NONE : v1::ERROR_NOT_IN_ROOM));
  rooms_.submit(client.room_code, std::move(sent),
                [respond = std::move(respond)](const v1::Error& error) { respond(reply_with(error)); });
}

void Gateway::query_history(PlayerId player, const v1::Command& question, const Respond& respond) {
  players_.query_history(player, question, lifetime_.guard([respond](Result<v1::Reply, v1::ErrorCode> outcome) {
    respond(outcome ? *std::move(outcome) : reply_with(outcome.error()));
  }));
}

void Gateway::offer_transfer(PlayerId player, const Respond& respond) {
  identities_.offer_transfer(player, false, lifetime_.guard([respond](const Result<std::string, v1::ErrorCode>& code) {
    if (!code) return respond(reply_with(code.error()));
    v1::Reply reply;
    reply.set_transfer_code(*code);
    respond(std::move(reply));
  }));
}

void Gateway::erase(const Client& client, PlayerId player, const Respond& respond) {
  if (entry_.room_of(client) != nullptr) return respond(reply_with(v1::ERROR_ALREADY_IN_ROOM));
  clients_.turn_away_player(player, v1::ERROR_NAME_REMOVED, client.id);
  erasure_.erase(player, lifetime_.guard([this, player, respond, id = client.id](v1::ErrorCode outcome) {
    if (outcome == v1::ERROR_NONE) {
      clients_.turn_away_player(player, v1::ERROR_NAME_REMOVED, id);
      if (Client* asker = clients_.find(id)) asker->visitor.reset();
    }
    respond(reply_with(outcome));
  }));
}

}  // namespace rummi::gateway
