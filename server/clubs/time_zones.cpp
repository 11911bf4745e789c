#include "clubs/time_zones.hpp"

#include <absl/time/time.h>

#include <algorithm>
#include <cctype>

namespace rummi::clubs {

namespace {

constexpr std::int64_t kWeekSeconds = std::int64_t{7} * 24 * 60 * 60;

}  // namespace

bool is_time_zone(const std::string& name) {
  constexpr std::size_t kLongestName = 40;
  // The library takes a name for a path, and would open any file.
  const auto belongs = [](unsigned char letter) {
    return std::isalnum(letter) != 0 ||
           std::string_view("/_+-").find(static_cast<char>(letter)) != std::string_view::npos;
  };
  absl::TimeZone zone;
  return !name.empty() && name.size() <= kLongestName && name[0] >= 'A' && name[0] <= 'Z' &&
         std::ranges::all_of(name, belongs) && absl::LoadTimeZone(name, &zone);
}

int month_at(std::int64_t unix_seconds, const std::string& zone) {
  absl::TimeZone loaded;
  absl::LoadTimeZone(zone, &loaded);
  const absl::CivilMonth month = absl::ToCivilMonth(absl::FromUnixSeconds(unix_seconds), loaded);
  return static_cast<int>((100 * month.year()) + month.month());
}

LocalClock::LocalClock(const std::string& zone, int offset_minutes)
    : zone_(absl::FixedTimeZone(60 * std::clamp(offset_minutes, -24 * 60, 24 * 60))) {
  if (is_time_zone(zone)) absl::LoadTimeZone(zone, &zone_);
}

int LocalClock::hour_at(std::int64_t time) const {
  return absl::ToCivilHour(absl::FromUnixSeconds(time), zone_).hour();
}

std::int64_t LocalClock::next_hour(std::int64_t after, int hour) const {
  const absl::CivilDay day = absl::ToCivilDay(absl::FromUnixSeconds(after), zone_) + (hour_at(after) >= hour ? 1 : 0);
  return absl::ToUnixSeconds(absl::FromCivil(absl::CivilHour(day) + hour, zone_));
}

std::int64_t LocalClock::next_weekly(std::int64_t anchor, std::int64_t after) const {
  const absl::CivilSecond first = absl::ToCivilSecond(absl::FromUnixSeconds(anchor), zone_);
  for (std::int64_t weeks = std::max<std::int64_t>((after - anchor) / kWeekSeconds, 0);; ++weeks) {
    const std::int64_t time = absl::ToUnixSeconds(absl::FromCivil(first + (weeks * kWeekSeconds), zone_));
    if (time > after) return time;
  }
}

std::vector<play::ZoneOffset> LocalClock::offsets_from(std::int64_t time) const {
  std::vector<play::ZoneOffset> offsets;
  absl::TimeZone::CivilTransition change;
  for (std::int64_t at = time; at < time + (kWeekSeconds * 52 * 5);
       at = absl::ToUnixSeconds(zone_.At(change.to).post)) {
    offsets.push_back({at, zone_.At(absl::FromUnixSeconds(at)).offset});
    if (!zone_.NextTransition(absl::FromUnixSeconds(at), &change)) break;
  }
  return offsets;
}

}  // namespace rummi::clubs
