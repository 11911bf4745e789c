#pragma once

// Reading match records. Both functions throw Malformed with a sentence that names the cause.

#include <iosfwd>
#include <optional>

#include "game/match.hpp"
#include "wire/score_sheet.hpp"

namespace rummi::wire {

/// Far more than twelve rounds take, however they are indented.
inline constexpr std::size_t kLargestRecord = std::size_t{8} << 20U;

struct ReadRecord {
  ScoreSheet sheet;
  std::vector<game::Event> events;
};

/// The text of the next record of a file, whether they are one to a line, pretty-printed or in a JSON list.
std::optional<std::string> next_record_text(std::istream& file);

/// Replays the record through the rules. The error names the first turn or score that is wrong.
ReadRecord read_record(const std::string& json);

}  // namespace rummi::wire
