#include "gateway/club_changes.hpp"

namespace rummi::gateway {

void ClubChanges::spread(std::vector<ClubId> clubs, const std::function<void()>& then) {
  std::erase(clubs, ClubId::none);
  if (clubs.empty()) return then ? then() : void();
  const ClubId club = clubs.back();
  clubs.pop_back();
  store_.load(club, services_.clock.unix_seconds(),
              lifetime_.guard([=, this](const Result<clubs::SavedClub, ErrorCode>& saved) {
                if (saved || saved.error() == ErrorCode::no_such_club) {
                  take_in(club, saved ? *saved : clubs::SavedClub{});
                } else {
                  unread_.push_back(club);
                  retry_.start(std::chrono::seconds(2));
                }
                spread(clubs, then);
              }));
}

void ClubChanges::take_in(ClubId club, const clubs::SavedClub& saved) {
  const auto roll = std::make_shared<const referee::ClubRoll>(clubs::roll_of(saved.roster, saved.page.revision));
  rooms_.follow_club(club, roll);
  for (const clubs::SavedTable& table : saved.tables) {
    if (rooms_.find(table.code) == nullptr && in_step_with(*roll, table.record, table.round > 0))
      rooms_.submit(table.code, referee::Wake{}, [](const Error& /*error*/) {});
  }
  pages_.refresh(club);
  services_.notices_stored();
  accounts_.refresh_club(club);
  for (const clubs::Member& member : saved.roster) {
    if (member.role == play::ClubRole::none) continue;
    for (const PlayerId player : member.players()) accounts_.refresh(player);
  }
}

}  // namespace rummi::gateway
