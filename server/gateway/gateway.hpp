#pragma once

#include "gateway/account_commands.hpp"
#include "gateway/club_commands.hpp"
#include "gateway/device_commands.hpp"
#include "gateway/greeter.hpp"
#include "gateway/notice_commands.hpp"
#include "gateway/previews.hpp"
#include "gateway/sent_matches.hpp"

namespace rummi::gateway {

/// Where the network meets the rest of the server. It takes each command to the part that owns it.
class Gateway final : private Clients::Listener {
 public:
  Gateway(rooms::Services services, players::Store& players, clubs::Store& clubs, notices::Store& notices,
          notices::Sender& sender);

  using OperatorRoute = std::function<void(const Peer&, const Visitor&, const v1::OperatorCommand&, const Respond&)>;

  /// The network's way in.
  Clients& clients() { return clients_; }
  AddressLimits& address_limits() { return limits_; }
  rooms::Directory& rooms() { return rooms_; }
  ClubChanges& club_changes() { return club_changes_; }
  LiveAccounts& accounts() { return live_accounts_; }
  const ServerInfo& info() const { return info_; }
  /// With another password, those who showed the last one may make rooms no longer.
  void set_info(ServerInfo info);
  /// With none, nobody is an operator.
  void route_operators(OperatorRoute route) { operator_route_ = std::move(route); }

  /// A ban closes the player's connections, and takes them out of every club and room. ERROR_NOT_NOW is no such player.
  void set_banned(PlayerId player, bool banned, const Finished& done);
  /// Turns everyone away. Whatever they have seen is on disk already.
  void shut_down();

 private:
  void heard_from(Client& client) override { greeter_.heard_from(client); }
  void route(Client& client, v1::Command command) override;
  void left(const Client& client) override;
  void route_to_room(Client& client, referee::PlayerCommand sent, Respond respond);
  CommandKey key_of(const Visitor& visitor, const v1::Command& command) const;

  rooms::Services services_;
  players::Store& players_;
  ServerInfo info_;
  AddressLimits limits_;
  rooms::Directory rooms_;
  clubs::LivePages club_pages_;
  Clients clients_;
  players::Identities identities_;
  LiveAccounts live_accounts_;
  notices::Courier courier_;
  ClubChanges club_changes_;
  Greeter greeter_;
  RoomEntry entry_;
  Previews previews_;
  AccountCommands accounts_;
  DeviceCommands devices_;
  ClubCommands clubs_;
  NoticeCommands notices_;
  SentMatches sent_matches_;
  OperatorRoute operator_route_;
  Lifetime lifetime_;
};

}  // namespace rummi::gateway
