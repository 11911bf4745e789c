#pragma once

#include "clubs/live_pages.hpp"
#include "gateway/clients.hpp"
#include "gateway/room_entry.hpp"

namespace rummi::gateway {

/// The commands that concern clubs. It checks the password and the limit on wrong links, and the store does the rest.
class ClubCommands {
 public:
  ClubCommands(const rooms::Services& services, clubs::Store& store, clubs::LivePages& pages, Clients& clients,
               AddressLimits& limits, RoomEntry& entry)
      : services_(services), store_(store), pages_(pages), clients_(clients), limits_(limits), entry_(entry) {}

  /// Answers a Peek at a link.
  void preview(const Peer& peer, const std::string& token, const Respond& respond);
  void carry_out(const Client& client, PlayerId player, const v1::ClubCommand& command, CommandKey key,
                 const Respond& respond);
  void note_solved(PlayerId player, const play::request::SolvePuzzle& solved, const Respond& respond);

 private:
  v1::Reply too_many_wrong_links() const;

  const rooms::Services& services_;
  clubs::Store& store_;
  clubs::LivePages& pages_;
  Clients& clients_;
  AddressLimits& limits_;
  RoomEntry& entry_;
  Lifetime lifetime_;
};

}  // namespace rummi::gateway
