#include "referee/due_notices.hpp"

#include <algorithm>

namespace rummi::referee {
namespace {

bool may_move(const RoomState& state) { return state.awaits_person() && !state.record().paused_by; }

}  // namespace

std::vector<DueNotice> notices_for(const RoomState& state, play::SeatSet seats, play::NoticeKind kind,
                                   game::TurnNumber turn, std::int64_t send_at) {
  std::vector<DueNotice> notices;
  for (const game::Seat seat : game::all_seats(state.record().seats())) {
    const Chair& chair = state.record()[seat];
    if (!seats.has(seat) || !chair.is_held()) continue;
    const ClubRoll::Member* member = state.club().find(chair.member);
    for (const PlayerId player : member != nullptr ? member->players : std::vector{chair.holder})
      notices.push_back({player, kind, turn, send_at});
  }
  return notices;
}

std::vector<DueNotice> notices_of(const RoomState& state, const Change& change) {
  const game::Match& match = state.match();
  if (change.said) {
    if (change.said->line.said.phrase != play::kNudge) return {};
    return notices_for(state, play::SeatSet(match.round.mover), play::NoticeKind::nudge, match.turn, change.time);
  }
  const game::Seat mover = next(match.round.mover, match.seats);
  if (!state.record()[mover].played_by_person() || match.rules.forced_draws == game::ForcedDraws::automatic) return {};
  return notices_for(state, play::SeatSet(mover), play::NoticeKind::turn, next(match.turn), change.time);
}

std::vector<DueNotice> notices_between(const RoomState& before, const RoomState& after, std::int64_t now) {
  std::vector<DueNotice> notices;
  const auto add = [&](play::SeatSet seats, play::NoticeKind kind, std::int64_t send_at) {
    std::ranges::copy(notices_for(after, seats, kind, after.match().turn, send_at), std::back_inserter(notices));
  };
  if (before.match_under_way() != after.match_under_way())
    add(after.record().people(), after.match_under_way() ? play::NoticeKind::started : play::NoticeKind::ended, now);
  if (!may_move(after)) return notices;

  const play::SeatSet mover(after.match().round.mover);
  const bool begins =
      !may_move(before) || before.match().turn != after.match().turn || before.over_days() != after.over_days();
  if (begins) add(mover, play::NoticeKind::turn, now);
  const std::int64_t warn_at = after.day_clock().warn_at(after.record().rules.turn_days);
  if (warn_at > now && (begins || warn_at != before.day_clock().warn_at(before.record().rules.turn_days)))
    add(mover, play::NoticeKind::time_short, warn_at);
  return notices;
}

}  // namespace rummi::referee
