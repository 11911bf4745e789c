#pragma once

#include <chrono>

namespace rummi {

using Instant = std::chrono::steady_clock::time_point;
using Duration = std::chrono::milliseconds;

}  // namespace rummi
