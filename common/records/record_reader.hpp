#pragma once

// Reading match records. Both functions throw Malformed with a sentence that names the cause.

#include <iosfwd>
#include <optional>

#include "game/match.hpp"
#include "protocol/codec.hpp"
#include "protocol/journal.hpp"

namespace rummi::records {

/// Far more than twelve rounds take, however they are indented.
inline constexpr std::size_t kLargestRecord = std::size_t{8} << 20U;
/// Each value takes a hundred times its text in memory, so these are counted before any is parsed.
inline constexpr int kMostValuesInRecord = 200'000;
inline constexpr int kDeepestRecord = 32;

/// What is wrong with a file before its game is looked at, so that a client can say it in its own language.
class UnreadableRecord : public protocol::Malformed {
 public:
  enum class Cause : std::uint8_t { not_a_record, utf16, cut_short, too_large, too_new };

  UnreadableRecord(Cause why, const std::string& words) : Malformed(words), cause(why) {}

  Cause cause;
};

/// The text of the next record of a file, whether they are one to a line, pretty-printed or in a JSON list.
std::optional<std::string> next_record_text(std::istream& file);

/// Replays the record through the rules. The error names the first turn or score that is wrong.
play::PastMatch read_record(const std::string& json);

}  // namespace rummi::records
