// A club's next game. Each change is a pure function.

#pragma once

#include <optional>

#include "clubs/time_zones.hpp"
#include "referee/ids.hpp"

namespace rummi::clubs {

/// Times are seconds since 1970, and 0 is none. GameSchedule in club.proto explains most of the fields.
struct NextGame {
  std::int64_t time = 0;
  /// The time that was set for a weekly one. Later weeks are counted from it, so that summer time never shifts them.
  std::int64_t weekly_from = 0;
  std::int64_t series = 0;
  int sequence = 0;
  std::int64_t called_off = 0;
  MemberId called_off_by = MemberId::none;
  /// The members have been told that it is about to begin.
  bool reminded = false;

  /// When `after_time` has something to do.
  std::optional<std::int64_t> wake_at() const;
};

NextGame after_setting(NextGame game, std::int64_t time, bool weekly, std::int64_t now);
/// For good, or with `once` only that week's.
NextGame after_calling_off(NextGame game, MemberId by, bool once, const LocalClock& clock, std::int64_t now);
/// It is reminded of shortly before, and a weekly one that is over gives way to the next.
NextGame after_time(NextGame game, const LocalClock& clock, std::int64_t now);

}  // namespace rummi::clubs
