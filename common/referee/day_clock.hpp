#pragma once

#include <cstdint>

#include "game/fields.hpp"
#include "game/seat.hpp"
#include "referee/ids.hpp"

namespace rummi::referee {

inline constexpr std::int64_t kDaySeconds = std::int64_t{24} * 60 * 60;

/// All that decides the clock of a turn over days.
struct DayTurn {
  MatchId match = MatchId::none;
  game::TurnNumber turn{};
  /// 0 where there is no such clock just now.
  int days = 0;
  bool paused = false;
};

/// The clock of a turn over days. It goes by the calendar, and so outlasts the server's process.
struct DayClock {
  /// In seconds since 1970; 0 in a pause, and where there is no clock.
  std::int64_t due_at = 0;
  /// What is left, in a pause.
  std::int64_t held_seconds = 0;
  RUMMI_FIELDS(due_at, held_seconds)

  bool is_set() const { return due_at != 0 || held_seconds != 0; }
  /// It is negative once the time has run out.
  std::int64_t seconds_left(std::int64_t now) const { return due_at != 0 ? due_at - now : held_seconds; }
  /// When a fifth of a whole turn is left. It is long past for a clock that is not running.
  std::int64_t warn_at(int days) const { return due_at - (days * kDaySeconds / 5); }
  /// A new turn, or more days, gives a full clock. Nothing else adds time.
  DayClock after(const DayTurn& was, const DayTurn& is, std::int64_t now) const;
};

}  // namespace rummi::referee
