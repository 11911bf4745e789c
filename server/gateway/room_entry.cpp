#include "gateway/room_entry.hpp"

#include <spdlog/spdlog.h>

#include "protocol/commands.hpp"
#include "protocol/room_code.hpp"
#include "rooms/seating.hpp"

namespace rummi::gateway {

void RoomEntry::create(const Client& client, rooms::PlayerCommand sent, const Respond& respond) {
  constexpr int kCodesOffered = 4;
  const Limits& limits = services_.limits;
  const v1::CreateRoom& wish = sent.command.create_room();
  if (const rooms::Room* present = room_of(client))
    return respond(reply_with(present->has_done(sent.key) ? v1::ERROR_NONE : v1::ERROR_ALREADY_IN_ROOM));
  // Otherwise the answer to a solo room would tell, with no limit, whether a password is right.
  const auto may_host = [&] {
    return wish.password().empty() ? server_.may_make_rooms("", client.peer.local)
                                   : check_password(client.peer, wish.password()) == v1::ERROR_NONE;
  };
  const bool as_guest = wish.solo() && !client.authorized && !may_host();
  if (const v1::ErrorCode refusal = check_maker(client, wish, as_guest)) return respond(reply_with(refusal));
  if (rooms_.size() >= limits.rooms_in_play) return respond(reply_with(v1::ERROR_SERVER_FULL, limits.rooms_in_play));

  rooms::NewRoom room{.command = sent.key, .most_in_all = limits.rooms_stored, .time = services_.clock.unix_seconds()};
  try {
    room.record = rooms::new_room(protocol::decode(wish.rules()), sent.from);
  } catch (const protocol::Malformed&) {
    return respond(reply_with(v1::ERROR_BAD_RULES));
  }
  room.record.club = ClubId{wish.club()};
  room.most_open_tables = limits.clubs.open_tables;
  room.record.solo = wish.solo();
  if (as_guest) room.most_solo = {limits.solo_rooms_per_player, limits.solo_rooms};
  room.record.commands.push_back(sent.key);
  for (int i = 0; i < kCodesOffered; ++i) room.codes.push_back(protocol::new_code(services_.random));
  if (!client.peer.local) room.most_for_host = limits.rooms_per_player;

  const int most = as_guest ? limits.solo_rooms_per_player : limits.rooms_per_player;
  auto enter = [this, most, sent = std::move(sent), respond](const Result<std::string, v1::ErrorCode>& code) mutable {
    Client* maker = clients_.find(sent.from.connection);
    if (maker == nullptr) return;
    if (!code) {
      if (code.error() == v1::ERROR_TOO_MANY_TABLES)
        return respond(reply_with(code.error(), services_.limits.clubs.open_tables));
      const bool too_many = code.error() == v1::ERROR_TOO_MANY_ROOMS;
      return respond(reply_with(code.error(), too_many ? most : 0));
    }
    sent.command = protocol::command::return_to_room(*code);
    join(*maker, std::move(sent), respond);
  };
  services_.store.create_room(std::move(room), lifetime_.guard(std::move(enter)));
}

v1::ErrorCode RoomEntry::check_maker(const Client& client, const v1::CreateRoom& wish, bool as_guest) {
  if (wish.solo() && wish.club() != 0) return v1::ERROR_MALFORMED;
  if (as_guest && !server_.solo_play) return v1::ERROR_NO_SOLO;
  // The store checks that a club's table is a member's.
  if (wish.solo() || wish.club() != 0 || client.authorized) return v1::ERROR_NONE;
  return check_password(client.peer, wish.password());
}

void RoomEntry::join(Client& client, rooms::PlayerCommand sent, const Respond& respond) {
  const v1::JoinRoom wish = sent.command.join_room();
  const auto code = protocol::read_room_code(wish.code());
  if (room_of(client) != nullptr && code != client.room_code) return respond(reply_with(v1::ERROR_ALREADY_IN_ROOM));
  client.room_code = code.value_or("");
  send_to(wish.code(), !wish.returning(), client.peer, std::move(sent), respond);
}

void RoomEntry::claim(const Client& client, rooms::PlayerCommand sent, const Respond& respond) {
  const std::string typed = sent.command.claim_seat().code();
  send_to(typed, true, client.peer, std::move(sent), respond);
}

void RoomEntry::send_to(const std::string& typed, bool guessing, const Peer& peer, rooms::PlayerCommand sent,
                        const Respond& respond) {
  const auto code = protocol::read_room_code(typed);
  if (guessing && !limits_.may(peer, Limited::wrong_code))
    return respond(reply_with(v1::ERROR_TOO_MANY_WRONG_CODES, services_.limits.wrong_codes.at_once));
  auto answer = [this, guessing, respond, peer](const v1::Error& error) {
    if (guessing && error.code() == v1::ERROR_NO_SUCH_ROOM) limits_.count(peer, Limited::wrong_code);
    respond(reply_with(error));
  };
  if (!code) return answer(reply_with(v1::ERROR_NO_SUCH_ROOM).error());
  rooms_.submit(*code, std::move(sent), std::move(answer));
}

rooms::Room* RoomEntry::room_of(const Client& client) {
  rooms::Room* room = rooms_.find(client.room_code);
  return room != nullptr && room->holds(client.id) ? room : nullptr;
}

v1::ErrorCode RoomEntry::check_password(const Peer& peer, const std::string& password) {
  if (!limits_.may(peer, Limited::wrong_guess)) return v1::ERROR_TOO_MANY_GUESSES;
  if (server_.may_make_rooms(password, peer.local)) return v1::ERROR_NONE;
  spdlog::warn("a wrong password from {}", peer.address);
  limits_.count(peer, Limited::wrong_guess);
  return v1::ERROR_WRONG_PASSWORD;
}

}  // namespace rummi::gateway
