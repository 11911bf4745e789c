#include "gateway/room_entry.hpp"

#include <spdlog/spdlog.h>

#include "play/links/room_code.hpp"
#include "protocol/codec.hpp"
#include "referee/seating.hpp"
#include "rooms/names.hpp"

namespace rummi::gateway {

void RoomEntry::create(const Client& client, const referee::PlayerCommand& sent, const play::request::CreateRoom& wish,
                       const Respond& respond) {
  constexpr int kCodesOffered = 4;
  const Limits& limits = services_.limits;
  if (const rooms::Room* present = room_of(client))
    return respond(reply_with(present->has_done(sent.key) ? ErrorCode::none : ErrorCode::already_in_room));
  if (const Error refusal = check_maker(client, wish)) return respond(reply_with(refusal));
  if (rooms_.size() >= limits.rooms_in_play) return respond(reply_with(ErrorCode::server_full, limits.rooms_in_play));

  rooms::NewRoom room{.command = sent.key,
                      .most_in_all = limits.rooms_stored,
                      .time = services_.clock.unix_seconds(),
                      .offers_days = services_.offers_days};
  room.record = referee::new_room(wish.rules, sent.from);
  room.record.members[0].name = rooms::distinct_name(sent.from.name, {});
  room.record.club = ClubId{wish.club};
  room.most_open_tables = limits.clubs.open_tables;
  room.invited = wish.invited;
  room.record.commands.push_back(sent.key);
  for (int i = 0; i < kCodesOffered; ++i) room.codes.push_back(play::new_code(services_.random));
  if (!client.peer.local) room.most_for_host = limits.rooms_per_player;

  auto enter = [this, sent, respond](const Result<std::string, ErrorCode>& code) {
    Client* maker = clients_.find(sent.from.connection);
    if (maker == nullptr) return;
    if (!code) {
      if (code.error() == ErrorCode::too_many_tables)
        return respond(reply_with(code.error(), services_.limits.clubs.open_tables));
      const bool too_many = code.error() == ErrorCode::too_many_rooms;
      return respond(reply_with(code.error(), too_many ? services_.limits.rooms_per_player : 0));
    }
    services_.notices_stored();
    services_.own_room_changed(sent.from.player, [&](ConnectionId connection) { return connection == maker->id; });
    const play::request::JoinRoom entry{.code = *code, .returning = true};
    join(*maker, {sent.from, entry, sent.key}, entry, respond);
  };
  services_.store.create_room(std::move(room), lifetime_.guard(std::move(enter)));
}

ErrorCode RoomEntry::check_maker(const Client& client, const play::request::CreateRoom& wish) {
  if (wish.solo) return ErrorCode::no_solo;
  if (wish.club == 0 && !wish.invited.empty()) return ErrorCode::malformed;
  if (!wish.invited.empty() && !services_.offers_days) return ErrorCode::no_days;
  // The store checks that a club's table is a member's.
  if (wish.club != 0 || client.needs_no_password()) return ErrorCode::none;
  return check_password(client.peer, wish.password);
}

void RoomEntry::join(Client& client, const referee::PlayerCommand& sent, const play::request::JoinRoom& wish,
                     const Respond& respond) {
  const auto code = play::read_room_code(wish.code);
  if (room_of(client) != nullptr && code != client.room_code) return respond(reply_with(ErrorCode::already_in_room));
  client.room_code = code.value_or("");
  send_to(wish.code, !wish.returning, client.peer, sent, respond);
}

void RoomEntry::ask_for_seat(Client& client, const referee::PlayerCommand& sent, const play::request::ClaimSeat& wish,
                             const Respond& respond) {
  const std::string code = play::read_room_code(wish.code).value_or("");
  // A connection asks in one room at a time, so that its request can end with it.
  if (room_of(client) != nullptr && code != client.room_code) return respond(reply_with(ErrorCode::already_in_room));
  if (const std::string earlier = std::exchange(client.asked_room, code);
      earlier != code && (earlier != client.room_code || room_of(client) == nullptr))
    rooms_.disconnect(earlier, client.id);
  send_to(wish.code, true, client.peer, sent, [this, code, respond, withdrawn = wish.withdrawn](v1::Reply reply) {
    const rooms::Room* room = reply.has_error() || withdrawn ? nullptr : rooms_.find(code);
    if (const auto host = room != nullptr ? room->host_present() : std::nullopt)
      *reply.mutable_asked() = protocol::encode(*host);
    respond(std::move(reply));
  });
}

void RoomEntry::decline(const referee::PlayerCommand& sent, const play::request::DeclineInvitation& wish,
                        const Respond& respond) {
  // It is not counted as a guess at the code, so its answer must not tell whether the room exists.
  rooms_.submit(play::read_room_code(wish.code).value_or(""), sent, [respond](const Error& error) {
    respond(reply_with(error.code == ErrorCode::storage_failing ? error : Error()));
  });
}

void RoomEntry::send_to(const std::string& typed, bool guessing, const Peer& peer, const referee::PlayerCommand& sent,
                        const Respond& respond) {
  const auto code = play::read_room_code(typed);
  if (guessing && !limits_.may(peer, Limited::wrong_code))
    return respond(reply_with(ErrorCode::too_many_wrong_codes, services_.limits.wrong_codes.at_once));
  auto answer = [this, guessing, respond, peer](const Error& error) {
    if (guessing && error.code == ErrorCode::no_such_room) limits_.count(peer, Limited::wrong_code);
    respond(reply_with(error));
  };
  if (!code) return answer(ErrorCode::no_such_room);
  rooms_.submit(*code, sent, std::move(answer));
}

rooms::Room* RoomEntry::room_of(const Client& client) {
  rooms::Room* room = rooms_.find(client.room_code);
  return room != nullptr && room->holds(client.id) ? room : nullptr;
}

ErrorCode RoomEntry::check_password(const Peer& peer, const std::string& password) {
  if (!limits_.may(peer, Limited::wrong_guess)) return ErrorCode::too_many_guesses;
  if (server_.may_make_rooms(password, peer.local)) return ErrorCode::none;
  spdlog::warn("a wrong password from {}", peer.address);
  limits_.count(peer, Limited::wrong_guess);
  return ErrorCode::wrong_password;
}

}  // namespace rummi::gateway
