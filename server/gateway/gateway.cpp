#include "gateway/gateway.hpp"

namespace rummi::gateway {
namespace {

namespace request = play::request;

Result<play::Request, ErrorCode> request_in(const v1::Command& command) {
  try {
    if (auto request = protocol::decode(command)) return *std::move(request);
    return ErrorCode::unknown_command;
  } catch (const protocol::Malformed&) {
    if (command.has_solve_puzzle()) return ErrorCode::wrong_puzzle;
    return command.has_set_rules() || command.has_create_room() ? ErrorCode::bad_rules : ErrorCode::malformed;
  }
}

}  // namespace

Gateway::Gateway(rooms::Services services, players::Store& players, clubs::Store& clubs, notices::Store& notices,
                 notices::Sender& sender)
    : services_(std::move(services)),
      players_(players),
      limits_(services_.clock, services_.limits),
      rooms_(services_),
      club_pages_(services_.clock, clubs, services_.outbox, rooms_),
      clients_(services_.clock, services_.outbox, services_.limits, limits_, *this),
      identities_(players, services_.clock, services_.random),
      live_accounts_(services_.clock, players, services_.outbox, clients_, rooms_, info_),
      courier_(services_.clock, notices, sender, rooms_, std::bind_front(&LiveAccounts::offer, &live_accounts_)),
      club_changes_(services_, clubs, rooms_, club_pages_, live_accounts_),
      greeter_(services_, clients_, limits_, identities_, live_accounts_),
      entry_(services_, clients_, limits_, rooms_, info_),
      previews_(services_, players, rooms_, limits_),
      accounts_(services_.clock, clients_, players, live_accounts_, rooms_, club_pages_, club_changes_, entry_, info_),
      devices_(services_.clock, clients_, players, identities_),
      clubs_(services_, clubs, club_pages_, club_changes_, live_accounts_, rooms_, clients_, limits_, entry_, info_),
      notices_(services_.clock, clients_, notices, courier_),
      sent_matches_(services_, players, live_accounts_) {
  services_.notices_stored = [this] { courier_.look_soon(); };
  services_.club_table_changed = [this](ClubId club) { club_pages_.refresh(club); };
  services_.club_lobby_changed = [this](ClubId club) { live_accounts_.refresh_club(club); };
  services_.own_room_changed = [this](PlayerId player, const auto& is_told) {
    live_accounts_.refresh(player, is_told);
  };
}

void Gateway::set_info(ServerInfo info) {
  if (info.host_mark != info_.host_mark) {
    for (const ConnectionId id : clients_.find_all(&Client::authorized)) clients_.find(id)->authorized = false;
    live_accounts_.refresh_all();
  }
  info_ = std::move(info);
  courier_.configure({!info_.push_key.empty(), info_.push_origin, info_.public_url});
}

void Gateway::set_banned(PlayerId player, bool banned, const Finished& done) {
  players_.set_banned(player, banned, lifetime_.guard([=, this](const Result<players::Traces, ErrorCode>& traces) {
    if (!traces || !banned) return done(traces ? ErrorCode::none : traces.error());
    clients_.turn_away_player(player, ErrorCode::banned);
    // The clubs come first, so that a seat which is also another device's passes to that.
    club_changes_.spread(traces->clubs, [=, this, codes = traces->rooms] {
      for (const std::string& code : codes) rooms_.submit(code, referee::RemovePlayer{player}, [](const Error&) {});
      done(ErrorCode::none);
    });
  }));
}

void Gateway::shut_down() {
  rooms_.clear();
  clients_.turn_away_all();
}

void Gateway::route(Client& client, v1::Command command) {
  const auto refuse = [&](ErrorCode code) { clients_.responder(client, command)(reply_with(code)); };
  const auto in_order = [&] { return clients_.blocking_responder(client, command); };
  if (command.kind_case() == v1::Command::KIND_NOT_SET) return refuse(ErrorCode::unknown_command);
  if (command.peek().has_club_token()) return clubs_.preview(client.peer, command.peek().club_token(), in_order());
  if (command.has_peek()) return previews_.answer(client.peer, command.peek(), in_order());
  if (!client.visitor)
    return command.has_hello() ? greeter_.greet(client, command.hello(), in_order()) : refuse(ErrorCode::hello_first);
  const Visitor& visitor = *client.visitor;
  if (command.has_hello()) return refuse(ErrorCode::not_now);
  if (command.has_club())
    return clubs_.carry_out(client, visitor.player, command.club(), key_of(visitor, command), in_order());
  if (command.has_operate())
    return operator_route_
               ? operator_route_(client.peer, visitor, command.operate(), clients_.responder(client, command))
               : refuse(ErrorCode::not_operator);
  if (command.has_send_match())
    return sent_matches_.take_part(client, visitor.player, command.send_match(), in_order());
  if (accounts_.carry_out(client, visitor, command) || devices_.carry_out(client, visitor, command) ||
      notices_.carry_out(client, visitor, command))
    return;
  auto request = request_in(command);
  if (!request) return refuse(request.error());
  if (const auto* solved = std::get_if<request::SolvePuzzle>(&*request))
    return clubs_.note_solved(visitor.player, *solved, in_order());
  if (const auto* answer = std::get_if<request::AnswerNews>(&*request))
    return clubs_.answer_news(visitor.player, *answer, in_order());
  if (const auto* guest = std::get_if<request::InviteGuest>(&*request))
    return clubs_.invite(visitor.player, *guest, in_order());
  if (auto* edit = std::get_if<play::EditProfile>(&*request))
    return accounts_.edit_profile(visitor, std::move(*edit), in_order());
  const bool moves_client =
      command.has_create_room() || command.has_join_room() || command.has_leave_room() || command.has_claim_seat();
  route_to_room(client, {visitor, *std::move(request), key_of(visitor, command)},
                moves_client ? in_order() : clients_.responder(client, command));
}

void Gateway::left(const Client& client) {
  rooms_.disconnect(client.room_code, client.id);
  if (client.asked_room != client.room_code) rooms_.disconnect(client.asked_room, client.id);
  club_pages_.stop_following(client.id);
  devices_.left(client);
  if (client.visitor) live_accounts_.stop_following(*client.visitor);
}

CommandKey Gateway::key_of(const Visitor& visitor, const v1::Command& command) const {
  // With no id there is no telling a repeat.
  return command_key(visitor.player, command.id() == 0 ? services_.random.bits() : visitor.run, command.id());
}

void Gateway::route_to_room(Client& client, referee::PlayerCommand sent, Respond respond) {
  if (const auto* wish = std::get_if<request::CreateRoom>(&sent.command))
    return entry_.create(client, sent, *wish, respond);
  if (const auto* wish = std::get_if<request::JoinRoom>(&sent.command))
    return entry_.join(client, sent, *wish, respond);
  if (const auto* wish = std::get_if<request::ClaimSeat>(&sent.command))
    return entry_.ask_for_seat(client, sent, *wish, respond);
  if (const auto* wish = std::get_if<request::DeclineInvitation>(&sent.command))
    return entry_.decline(sent, *wish, respond);
  if (const auto* wish = std::get_if<request::SetLook>(&sent.command); wish != nullptr && client.visitor)
    client.visitor->look = wish->look;
  if (entry_.room_of(client) == nullptr)
    return respond(reply_with(std::holds_alternative<request::LeaveRoom>(sent.command) ? ErrorCode::none
                                                                                       : ErrorCode::not_in_room));
  rooms_.submit(client.room_code, std::move(sent),
                [respond = std::move(respond)](const Error& error) { respond(reply_with(error)); });
}

}  // namespace rummi::gateway
