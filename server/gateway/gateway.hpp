#pragma once

#include "gateway/greeter.hpp"
#include "gateway/room_entry.hpp"
#include "players/erasure.hpp"

namespace rummi::gateway {

/// Where the network meets the rest of the server. It takes each command to the part that owns it.
class Gateway final : private Clients::Listener {
 public:
  Gateway(rooms::Services services, players::Store& players);

  /// The network's way in.
  Clients& clients() { return clients_; }
  rooms::Directory& rooms() { return rooms_; }
  players::Identities& identities() { return identities_; }
  const ServerInfo& info() const { return info_; }
  void set_info(ServerInfo info) { info_ = std::move(info); }

  /// Closes the player's connections, and takes their seats in those rooms.
  void expel(PlayerId player, const std::vector<std::string>& codes);
  /// Turns everyone away. Whatever they have seen is on disk already.
  void shut_down();

 private:
  void heard_from(Client& client) override { greeter_.heard_from(client); }
  void route(Client& client, v1::Command command) override;
  void left(const Client& client) override { rooms_.disconnect(client.room_code, client.id); }

  void route_to_room(Client& client, const Visitor& visitor, v1::Command command);
  void query_history(PlayerId player, const v1::Command& question, const Respond& respond);
  void offer_transfer(PlayerId player, const Respond& respond);
  void erase(const Client& client, PlayerId player, const Respond& respond);

  rooms::Services services_;
  players::Store& players_;
  ServerInfo info_;
  AddressLimits limits_;
  rooms::Directory rooms_;
  Clients clients_;
  players::Identities identities_;
  players::Erasure erasure_;
  Greeter greeter_;
  RoomEntry entry_;
  Lifetime lifetime_;
};

}  // namespace rummi::gateway
