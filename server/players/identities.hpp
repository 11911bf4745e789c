#pragma once

#include "game/random.hpp"
#include "players/store.hpp"
#include "runtime/clock.hpp"

namespace rummi::players {

/// The secret of one of a browser's players. The page never sees it, so no script can lose it or leak it.
std::string secret_of_cookie(const std::string& device_key, std::uint32_t slot);

/// As in SignIn.
std::string browser_of_cookie(const std::string& device_key);

/// Knows players by their secrets, and makes the codes that carry an identity to another device.
class Identities {
 public:
  Identities(Store& store, const Clock& clock, game::Random& random) : store_(store), clock_(clock), random_(random) {}

  /// With a transfer code, the player is its owner. With a secret that is unknown, they are new, if they may be.
  /// It fills in the time, and the new secret unless the sign-in has one.
  void identify(SignIn sign_in, Done<Identity> done);
  /// Until this is called, a transfer code works again, in case the answer to it was lost.
  void confirm_transfer(PlayerId player) { store_.spend_transfer(player); }
  /// Gives the code, or ERROR_NOT_NOW where there is no such player.
  void offer_transfer(PlayerId player, TransferKind kind, Done<std::string> done);

 private:
  Store& store_;
  const Clock& clock_;
  game::Random& random_;
};

}  // namespace rummi::players
