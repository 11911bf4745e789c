#pragma once

#include <map>
#include <unordered_map>

#include "clubs/store.hpp"
#include "rooms/directory.hpp"
#include "runtime/lifetime.hpp"

namespace rummi::clubs {

/// Keeps each follower's page of a club up to date. A page is always made from what is on the disk, so nobody is told
/// of a change that a crash could undo, and nobody who has been put out is told any more.
class LivePages {
 public:
  LivePages(Clock& clock, Store& store, Outbox& outbox, rooms::Directory& rooms);

  /// In place of any club that the connection followed.
  void follow(ConnectionId connection, PlayerId player, ClubId club);
  void stop_following(ConnectionId connection);

  /// Both only take note, so a room may call them in the middle of its work.
  void refresh(ClubId club);
  void refresh_all();

 private:
  struct Follower {
    PlayerId player{};
    /// As it was sent last.
    std::string page;
    /// They came while a load was under way. It may have been read before they joined, and so is not for them.
    bool newer_than_load = true;
  };

  struct Followed {
    std::map<ConnectionId, Follower> followers;
    bool stale = false;
    bool loading = false;
  };

  void load_stale();
  void loaded(ClubId club, const Result<SavedClub, ErrorCode>& saved);
  void tell(Followed& followed, const SavedClub& club);

  Clock& clock_;
  Store& store_;
  Outbox& outbox_;
  rooms::Directory& rooms_;
  std::unordered_map<ClubId, Followed> clubs_;
  std::unordered_map<ConnectionId, ClubId> followed_by_;
  Timer load_;
  Lifetime lifetime_;
};

}  // namespace rummi::clubs
