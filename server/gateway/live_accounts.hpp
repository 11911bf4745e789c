#pragma once

#include <set>
#include <unordered_map>

#include "gateway/clients.hpp"
#include "gateway/server_info.hpp"
#include "players/store.hpp"
#include "rooms/directory.hpp"
#include "runtime/lifetime.hpp"

namespace rummi::gateway {

/// Sends `account` to the connections that follow their player. It is always read from the disk.
class LiveAccounts {
 public:
  LiveAccounts(Clock& clock, players::Store& store, Outbox& outbox, Clients& clients, const rooms::Directory& rooms,
               const ServerInfo& server)
      : clock_(clock),
        store_(store),
        outbox_(outbox),
        clients_(clients),
        rooms_(rooms),
        server_(server),
        load_(clock, [this] { load_stale(); }) {}

  /// Brings the client's copy of its player up to date, and gives what it is to be told. It has no secret.
  play::Welcome take(Client& client, const players::Account& account) const;

  void follow(const Visitor& visitor) { followers_.emplace(visitor.player, visitor.connection); }
  void stop_following(const Visitor& visitor);

  /// These only take note, so a room may call them in the middle of its work. Those whom `is_told` knows need no word.
  void refresh(PlayerId player, const std::function<bool(ConnectionId)>& is_told = {});
  /// For those who were in the club when they were last told.
  void refresh_club(ClubId club);
  void refresh_all();
  /// As notices::Courier::Offer.
  bool offer(PlayerId player, std::optional<DeviceId> device, const play::Notice& notice);

 private:
  std::vector<play::ListedRoom> listed_in(const players::Account& account) const;
  void load_stale();
  void tell(ConnectionId connection, const Result<players::Account, ErrorCode>& account);

  const Clock& clock_;
  players::Store& store_;
  Outbox& outbox_;
  Clients& clients_;
  const rooms::Directory& rooms_;
  const ServerInfo& server_;
  std::unordered_multimap<PlayerId, ConnectionId> followers_;
  std::set<ConnectionId> stale_;
  Timer load_;
  Lifetime lifetime_;
};

}  // namespace rummi::gateway
