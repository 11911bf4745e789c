#pragma once

// Writing the JSON match record.

#include <array>
#include <string>

#include "protocol/journal.hpp"

namespace rummi::records {

inline constexpr std::uint32_t kRecordVersion = 2;
/// In the order of game::Ending.
inline constexpr std::array<std::string_view, 3> kEndingWords{"done", "draw", "time_out"};

/// In the order of play::Origin.
inline constexpr std::array<std::string_view, 3> kOriginWords{"server", "device", "real_tiles"};

/// A date as records and CSV have it: 2026-12-25T18:30:00Z.
std::string utc_text(std::int64_t seconds);

/// One line, in the format of record.proto.
std::string record_json(const play::PastMatch& match);

}  // namespace rummi::records
