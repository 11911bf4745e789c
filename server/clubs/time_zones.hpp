#pragma once

// Zones are named as in the system's time zone database, such as "Europe/Madrid".

#include <absl/time/time.h>
#include <cstdint>
#include <string>
#include "play/state/club_view.hpp"

namespace rummi::clubs {

bool is_time_zone(const std::string& name);
/// As a period, such as 202612. A zone that the system no longer has counts as UTC.
int month_at(std::int64_t unix_seconds, const std::string& zone);

/// The clock on the wall somewhere. Times are seconds since 1970.
class LocalClock {
 public:
  /// The offset from UTC stands in for a zone that the system does not have.
  explicit LocalClock(const std::string& zone, int offset_minutes = 0);

  int hour_at(std::int64_t time) const;
  /// When it next strikes that hour.
  std::int64_t next_hour(std::int64_t after, int hour) const;
  /// The first time after `after` that is a whole number of weeks from `anchor`, by this clock.
  std::int64_t next_weekly(std::int64_t anchor, std::int64_t after) const;
  /// The offset from UTC at that time, and then each change to it in five years.
  std::vector<play::ZoneOffset> offsets_from(std::int64_t time) const;

 private:
  absl::TimeZone zone_;
};

}  // namespace rummi::clubs
