#include "notices/relevance.hpp"

#include <algorithm>

#include "clubs/time_zones.hpp"

namespace rummi::notices {
namespace {

using Kind = play::NoticeKind;

std::int64_t seconds_left(const play::ListedRoom& room) {
  return std::chrono::ceil<std::chrono::seconds>(room.clock_ms).count();
}

bool is_still_their_turn(const Pending& pending, const play::ListedRoom& room) {
  if (!room.seat || !room.under_way() || room.presence.pause == play::Pause::by_player) return false;
  // After a crash, what is stored of a live match's progress may be from before that turn.
  const std::int64_t turn = count(room.progress.turn);
  return turn < pending.notice.subject ||
         (turn == pending.notice.subject && room.progress.mover == room.seat && !room.players[index(*room.seat)].lent);
}

}  // namespace

bool is_still_true(const Pending& pending, const play::ListedRoom& room, std::int64_t now) {
  const ClubFacts& club = pending.club;
  switch (pending.notice.kind) {
    case Kind::turn:
    case Kind::nudge: return is_still_their_turn(pending, room);
    case Kind::time_short: return is_still_their_turn(pending, room) && room.clock_ms.count() > 0 && room.turn_days > 0;
    case Kind::waiting:
      return room.needs_player() && room.presence.pause == play::Pause::waiting &&
             !room.presence.connected.has(room.seat.value_or(game::Seat{}));
    case Kind::started: return room.seat && room.under_way();
    case Kind::ended: return room.seat && !room.under_way() && pending.room && !pending.room->end_seen;
    case Kind::table:
      return club.role >= play::ClubRole::member && !room.seat && room.in_lobby() && pending.room &&
             pending.room->open_until > now;
    case Kind::invited: return club.role >= play::ClubRole::member && room.invited;
    case Kind::next_game:
      return club.role >= play::ClubRole::member && club.next_game == pending.notice.subject && now < club.next_game &&
             club.coming != false;
    case Kind::let_in: return !club.askers.empty();
    case Kind::seat_asked: return room.seat == room.presence.host && !room.presence.claims.empty();
    case Kind::test: return true;
    case Kind::none: break;
  }
  return false;
}

play::Notice filled_in(const Pending& pending, const play::ListedRoom& room, std::int64_t now) {
  constexpr std::size_t kMostNames = 5;
  play::Notice notice = pending.notice;
  notice.club_name = notice.club != 0 ? pending.club.name : room.club_name;
  notice.over_days = room.turn_days > 0;
  const std::int64_t seconds = notice.kind == Kind::next_game ? notice.subject - now : seconds_left(room);
  notice.minutes = static_cast<int>((seconds + 59) / 60);
  if (notice.kind == Kind::let_in) notice.names = pending.club.askers;
  if (notice.kind == Kind::seat_asked) {
    for (const play::SeatClaim& claim : room.presence.claims) notice.names.push_back(claim.name);
  } else {
    for (int seat = 0; seat < std::ssize(room.players); ++seat) {
      if (room.seat != game::seat_at(seat) && !room.players[seat].name.empty())
        notice.names.push_back(room.players[seat].name);
    }
  }
  notice.names.resize(std::min(notice.names.size(), kMostNames));
  return notice;
}

bool is_urgent(const Pending& pending, const play::ListedRoom& room, std::int64_t now) {
  const Kind kind = pending.notice.kind;
  if (kind == Kind::test || kind == Kind::next_game) return true;
  // A table is no reason to wake anyone, unless it is that of the game which the club has set.
  const std::int64_t since_game = now - pending.club.next_game;
  if (kind == Kind::table)
    return room.turn_days == 0 && since_game >= -play::kReminderSeconds && since_game < play::kGameLastsSeconds &&
           pending.club.coming != false;
  return room.seat && room.turn_days == 0 && kind != Kind::ended;
}

std::optional<std::int64_t> held_until(const Pending& pending, const play::ListedRoom& room, std::int64_t now) {
  constexpr int kNightfall = 22;
  constexpr int kMorning = 8;
  constexpr std::int64_t kSecondsToMove = 3600;
  const clubs::LocalClock clock(pending.subscription.time_zone(), pending.subscription.utc_offset_minutes());
  const int hour = clock.hour_at(now);
  if ((hour >= kMorning && hour < kNightfall) || is_urgent(pending, room, now)) return std::nullopt;
  const std::int64_t morning = clock.next_hour(now, kMorning);
  const bool about_turn = pending.notice.kind == Kind::turn || pending.notice.kind == Kind::time_short;
  const bool runs_out = about_turn && seconds_left(room) > 0 && now + seconds_left(room) < morning + kSecondsToMove;
  return runs_out ? std::nullopt : std::optional(morning);
}

}  // namespace rummi::notices
