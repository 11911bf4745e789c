#pragma once

#include "players/store.hpp"
#include "rooms/directory.hpp"

namespace rummi::players {

/// Removes a player's name from the server: from each of their rooms in turn, and then from history. Their secret
/// ends last, so that a removal which is cut short can be asked for again.
class Erasure {
 public:
  Erasure(Store& store, rooms::Directory& rooms) : store_(store), rooms_(rooms) {}

  /// It gives the clubs that the player was in.
  void erase(PlayerId player, const Done<std::vector<ClubId>>& done);

 private:
  void erase_from(Traces traces, const referee::EraseName& erased, const Done<std::vector<ClubId>>& done);

  Store& store_;
  rooms::Directory& rooms_;
  Lifetime lifetime_;
};

}  // namespace rummi::players
