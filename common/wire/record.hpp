#pragma once

// Writing the JSON match record.

#include <array>
#include <string>

#include "wire/journal.hpp"

namespace rummi::wire {

inline constexpr std::uint32_t kRecordVersion = 1;
/// In the order of game::Ending.
inline constexpr std::array<std::string_view, 3> kEndingWords{"done", "draw", "time_out"};

/// One line, in the format of record.proto.
std::string record_json(const PastMatch& match);

}  // namespace rummi::wire
