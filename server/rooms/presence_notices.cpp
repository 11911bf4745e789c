#include "rooms/presence_notices.hpp"

#include <utility>

#include "referee/due_notices.hpp"

namespace rummi::rooms {

std::vector<referee::DueNotice> PresenceNotices::review(const referee::Referee& referee, std::int64_t now) {
  // After a restart, whoever is back first waits for the others for a moment.
  constexpr int kSecondsToReturn = 3;
  const play::Presence& presence = referee.presence();
  const referee::RoomState& state = referee.state();
  const play::SeatSet awaited = presence.connected.empty() ? play::SeatSet() : presence.waiting_for - called_;
  called_ = (called_ | awaited) - presence.connected;

  auto notices = notices_for(state, awaited, play::NoticeKind::waiting, state.match().turn, now + kSecondsToReturn);
  if (std::exchange(claims_, presence.claims.size()) < presence.claims.size())
    std::ranges::copy(notices_for(state, play::SeatSet(presence.host), play::NoticeKind::seat_asked, {}, now),
                      std::back_inserter(notices));
  return notices;
}

}  // namespace rummi::rooms
