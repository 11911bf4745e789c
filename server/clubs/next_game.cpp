#include "clubs/next_game.hpp"

#include <algorithm>

namespace rummi::clubs {

std::optional<std::int64_t> NextGame::wake_at() const {
  if (time != 0 && !reminded) return time - play::kReminderSeconds;
  return weekly_from != 0 ? std::optional(time + play::kGameLastsSeconds) : std::nullopt;
}

NextGame after_setting(NextGame game, std::int64_t time, bool weekly, std::int64_t now) {
  if (time == game.time && weekly == (game.weekly_from != 0)) return game;
  // One that has been played stays in people's calendars as it was.
  const bool moved = std::max(game.time, game.called_off) > now || game.weekly_from != 0 || time == game.time;
  return {.time = time,
          .weekly_from = weekly ? time : 0,
          .series = moved ? game.series : time,
          .sequence = game.sequence + 1,
          .reminded = game.reminded && time == game.time};
}

NextGame after_calling_off(NextGame game, MemberId by, bool once, const LocalClock& clock, std::int64_t now) {
  if (game.time == 0) return game;
  const bool goes_on = once && game.weekly_from != 0;
  return {goes_on ? clock.next_weekly(game.weekly_from, std::max(game.time + play::kGameLastsSeconds, now)) : 0,
          goes_on ? game.weekly_from : 0,
          game.series,
          game.sequence + 1,
          game.time,
          by};
}

NextGame after_time(NextGame game, const LocalClock& clock, std::int64_t now) {
  if (game.weekly_from != 0 && now >= game.time + play::kGameLastsSeconds) {
    game.time = clock.next_weekly(game.weekly_from, now - play::kGameLastsSeconds);
    game.reminded = false;
  }
  game.reminded = game.reminded || (game.time != 0 && now >= game.time - play::kReminderSeconds);
  return game;
}

}  // namespace rummi::clubs
