#pragma once

#include "gateway/clients.hpp"
#include "gateway/server_info.hpp"
#include "rooms/directory.hpp"

namespace rummi::gateway {

/// Gets a client into a room: checks the password, the code and the limits, and makes the room if it is new.
class RoomEntry {
 public:
  RoomEntry(const rooms::Services& services, Clients& clients, AddressLimits& limits, rooms::Directory& rooms,
            const ServerInfo& server)
      : services_(services), clients_(clients), limits_(limits), rooms_(rooms), server_(server) {}

  /// `wish` is the command that was sent.
  void create(const Client& client, const referee::PlayerCommand& sent, const play::request::CreateRoom& wish,
              const Respond& respond);
  void join(Client& client, const referee::PlayerCommand& sent, const play::request::JoinRoom& wish,
            const Respond& respond);
  void ask_for_seat(Client& client, const referee::PlayerCommand& sent, const play::request::ClaimSeat& wish,
                    const Respond& respond);

  void decline(const referee::PlayerCommand& sent, const play::request::DeclineInvitation& wish,
               const Respond& respond);
  /// A wrong one counts as a guess.
  ErrorCode check_password(const Peer& peer, const std::string& password);
  /// Null where the client is in none.
  rooms::Room* room_of(const Client& client);

 private:
  /// To the room with that code. `guessing` is whether a wrong code counts against the address.
  void send_to(const std::string& typed, bool guessing, const Peer& peer, const referee::PlayerCommand& sent,
               const Respond& respond);
  /// `as_guest` is for one who would play the computer with no password.
  ErrorCode check_maker(const Client& client, const play::request::CreateRoom& wish);

  const rooms::Services& services_;
  Clients& clients_;
  AddressLimits& limits_;
  rooms::Directory& rooms_;
  const ServerInfo& server_;
  Lifetime lifetime_;
};

}  // namespace rummi::gateway
