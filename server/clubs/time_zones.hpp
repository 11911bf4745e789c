#pragma once

// Zones are named as in the system's time zone database, such as "Europe/Madrid".

#include <cstdint>
#include <string>

namespace rummi::clubs {

bool is_time_zone(const std::string& name);
/// As a period, such as 202612. A zone that the system no longer has counts as UTC.
int month_at(std::int64_t unix_seconds, const std::string& zone);

}  // namespace rummi::clubs
