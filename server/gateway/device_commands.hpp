#pragma once

#include "gateway/clients.hpp"
#include "players/identities.hpp"
#include "runtime/lifetime.hpp"

namespace rummi::gateway {

/// The commands that concern a player's devices: adding one, listing them, and signing them out.
class DeviceCommands {
 public:
  DeviceCommands(const Clock& clock, Clients& clients, players::Store& players, players::Identities& identities)
      : clock_(clock), clients_(clients), players_(players), identities_(identities) {}

  /// False for a command of any other kind.
  bool carry_out(const Client& client, const Visitor& visitor, const v1::Command& command);
  /// The end of a long connection is its device's last use.
  void left(const Client& client);

 private:
  void offer_transfer(PlayerId player, const Respond& respond);
  void list(const Visitor& visitor, const Respond& respond);
  void sign_out(const Client& client, PlayerId player, const v1::SignOut& wish, const Respond& respond);
  /// Closes the connections of the devices that have been signed out, and then answers.
  Done<std::vector<DeviceId>> closing(ConnectionId asker, const Respond& respond);

  const Clock& clock_;
  Clients& clients_;
  players::Store& players_;
  players::Identities& identities_;
  Lifetime lifetime_;
};

}  // namespace rummi::gateway
