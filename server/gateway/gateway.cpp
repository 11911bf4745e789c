#include "gateway/gateway.hpp"

namespace rummi::gateway {

Gateway::Gateway(rooms::Services services, players::Store& players, clubs::Store& clubs)
    : services_(std::move(services)),
      limits_(services_.clock, services_.limits),
      rooms_(services_),
      club_pages_(services_.clock, clubs, services_.outbox, rooms_),
      clients_(services_.clock, services_.outbox, services_.limits, limits_, *this),
      identities_(players, services_.clock, services_.random),
      greeter_(clients_, limits_, identities_, info_, services_.random),
      entry_(services_, clients_, limits_, rooms_, info_),
      previews_(services_, players, rooms_, limits_),
      accounts_(clients_, players, identities_, rooms_, club_pages_, entry_, info_),
      clubs_(services_, clubs, club_pages_, clients_, limits_, entry_) {
  services_.club_table_changed = [this](ClubId club) { club_pages_.refresh(club); };
}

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
  if (command.peek().has_club_token()) return clubs_.preview(client.peer, command.peek().club_token(), in_order());
  if (command.has_peek()) return previews_.answer(client.peer, command.peek(), in_order());
  if (!client.visitor)
    return command.has_hello() ? greeter_.greet(client, command.hello(), in_order()) : refuse(v1::ERROR_HELLO_FIRST);
  const Visitor& visitor = *client.visitor;
  if (command.has_hello()) return refuse(v1::ERROR_NOT_NOW);
  if (command.has_club())
    return clubs_.carry_out(client, visitor.player, command.club(), key_of(visitor, command), in_order());
  try {
    if (command.has_solve_puzzle())
      return clubs_.note_solved(visitor.player, std::get<play::request::SolvePuzzle>(protocol::decode(command).value()),
                                in_order());
  } catch (const protocol::Malformed&) {
    return refuse(v1::ERROR_WRONG_PUZZLE);
  }
  if (!accounts_.carry_out(client, visitor, command)) route_to_room(client, visitor, std::move(command));
}

void Gateway::left(const Client& client) {
  rooms_.disconnect(client.room_code, client.id);
  club_pages_.stop_following(client.id);
}

CommandKey Gateway::key_of(const Visitor& visitor, const v1::Command& command) const {
  // With no id there is no telling a repeat.
  return command_key(visitor.player, command.id() == 0 ? services_.random.bits() : visitor.run, command.id());
}

void Gateway::route_to_room(Client& client, const Visitor& visitor, v1::Command command) {
  const bool moves_client =
      command.has_create_room() || command.has_join_room() || command.has_leave_room() || command.has_claim_seat();
  Respond respond = moves_client ? clients_.blocking_responder(client, command) : clients_.responder(client, command);
  const CommandKey key = key_of(visitor, command);
  rooms::PlayerCommand sent{visitor, std::move(command), key};
  if (sent.command.has_create_room()) return entry_.create(client, std::move(sent), respond);
  if (sent.command.has_join_room()) return entry_.join(client, std::move(sent), respond);
  if (sent.command.has_claim_seat()) return entry_.claim(client, std::move(sent), respond);
  if (sent.command.has_set_look() && client.visitor)
    client.visitor->look = std::get<play::request::SetLook>(protocol::decode(sent.command).value()).look;
  if (entry_.room_of(client) == nullptr)
    return respond(reply_with(sent.command.has_leave_room() ? v1::ERROR_NONE : v1::ERROR_NOT_IN_ROOM));
  rooms_.submit(client.room_code, std::move(sent),
                [respond = std::move(respond)](const v1::Error& error) { respond(reply_with(error)); });
}

}  // namespace rummi::gateway
