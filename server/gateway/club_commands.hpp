#pragma once

#include "clubs/game_timer.hpp"
#include "clubs/live_pages.hpp"
#include "gateway/clients.hpp"
#include "gateway/club_changes.hpp"
#include "gateway/room_entry.hpp"

namespace rummi::gateway {

/// The commands that concern clubs. It checks the password and the limit on wrong links, and the store does the rest.
class ClubCommands {
 public:
  ClubCommands(const rooms::Services& services, clubs::Store& store, clubs::LivePages& pages, ClubChanges& changes,
               LiveAccounts& accounts, rooms::Directory& rooms, Clients& clients, AddressLimits& limits,
               RoomEntry& entry, const ServerInfo& server)
      : services_(services),
        store_(store),
        pages_(pages),
        changes_(changes),
        accounts_(accounts),
        rooms_(rooms),
        clients_(clients),
        limits_(limits),
        entry_(entry),
        server_(server),
        games_(services.clock, store, [this](ClubId club) {
          pages_.refresh(club);
          services_.notices_stored();
        }) {}

  /// Answers a Peek at a link.
  void preview(const Peer& peer, const std::string& token, const Respond& respond);
  void carry_out(const Client& client, PlayerId player, const v1::ClubCommand& command, CommandKey key,
                 const Respond& respond);
  void answer_news(PlayerId player, const play::request::AnswerNews& answer, const Respond& respond);
  void invite(PlayerId player, const play::request::InviteGuest& guest, const Respond& respond);
  void note_solved(PlayerId player, const play::request::SolvePuzzle& solved, const Respond& respond);

 private:
  v1::Reply too_many_wrong_links() const;
  /// Tells whoever the command concerns, and then answers.
  void finish(ClubId club, const v1::ClubCommand& command, const v1::Reply& reply, const Respond& respond);
  Done<clubs::Concerned> telling(PlayerId player, const Respond& respond);

  const rooms::Services& services_;
  clubs::Store& store_;
  clubs::LivePages& pages_;
  ClubChanges& changes_;
  LiveAccounts& accounts_;
  rooms::Directory& rooms_;
  Clients& clients_;
  AddressLimits& limits_;
  RoomEntry& entry_;
  const ServerInfo& server_;
  clubs::GameTimer games_;
  Lifetime lifetime_;
};

}  // namespace rummi::gateway
