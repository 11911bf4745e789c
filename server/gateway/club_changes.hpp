#pragma once

#include "clubs/live_pages.hpp"
#include "gateway/live_accounts.hpp"

namespace rummi::gateway {

/// Passes a change in who is in a club on to its tables, its page and its players' first screens.
class ClubChanges {
 public:
  ClubChanges(const rooms::Services& services, clubs::Store& store, rooms::Directory& rooms, clubs::LivePages& pages,
              LiveAccounts& accounts)
      : services_(services),
        store_(store),
        rooms_(rooms),
        pages_(pages),
        accounts_(accounts),
        retry_(services.clock, [this] { spread(std::exchange(unread_, {})); }) {}

  /// It reads each club again, so it is right even after a write that may have failed. By the time of `then`, every
  /// table's next command is judged by the new roster.
  void spread(std::vector<ClubId> clubs, const std::function<void()>& then = {});

 private:
  void take_in(ClubId club, const clubs::SavedClub& saved);

  const rooms::Services& services_;
  clubs::Store& store_;
  rooms::Directory& rooms_;
  clubs::LivePages& pages_;
  LiveAccounts& accounts_;
  std::vector<ClubId> unread_;
  Timer retry_;
  Lifetime lifetime_;
};

}  // namespace rummi::gateway
