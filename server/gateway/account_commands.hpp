#pragma once

#include "clubs/live_pages.hpp"
#include "gateway/club_changes.hpp"
#include "gateway/live_accounts.hpp"
#include "gateway/room_entry.hpp"
#include "players/erasure.hpp"
#include "players/identities.hpp"

namespace rummi::gateway {

/// The commands that concern a player and no room: their history, their profile, their right to host, their name.
class AccountCommands {
 public:
  AccountCommands(const Clock& clock, Clients& clients, players::Store& players, LiveAccounts& accounts,
                  rooms::Directory& rooms, clubs::LivePages& club_pages, ClubChanges& club_changes, RoomEntry& entry,
                  const ServerInfo& server)
      : clock_(clock),
        clients_(clients),
        players_(players),
        accounts_(accounts),
        erasure_(players, rooms),
        club_pages_(club_pages),
        club_changes_(club_changes),
        entry_(entry),
        server_(server) {}

  /// False for a command of any other kind.
  bool carry_out(Client& client, const Visitor& visitor, const v1::Command& command);
  void edit_profile(const Visitor& visitor, play::EditProfile edit, const Respond& respond);

 private:
  void query_history(PlayerId player, const v1::Command& question, const Respond& respond);
  void authorize(Client& client, PlayerId player, const std::string& password, const Respond& respond);
  void erase(const Client& client, PlayerId player, const Respond& respond);

  const Clock& clock_;
  Clients& clients_;
  players::Store& players_;
  LiveAccounts& accounts_;
  players::Erasure erasure_;
  clubs::LivePages& club_pages_;
  ClubChanges& club_changes_;
  RoomEntry& entry_;
  const ServerInfo& server_;
  Lifetime lifetime_;
};

}  // namespace rummi::gateway
