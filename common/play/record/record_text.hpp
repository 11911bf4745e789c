#pragma once

// Finding the records in a file, and saying what is wrong with it, wherever it is read.

#include <array>
#include <functional>

#include "game/result.hpp"
#include "play/words/text.hpp"

namespace rummi::play {

inline constexpr std::uint32_t kRecordVersion = 2;
/// In the order of game::Ending.
inline constexpr std::array<std::string_view, 3> kEndingWords{"done", "draw", "time_out"};
/// In the order of Origin.
inline constexpr std::array<std::string_view, 3> kOriginWords{"server", "device", "real_tiles"};

/// Far more than twelve rounds take, however they are indented.
inline constexpr std::size_t kLargestRecord = std::size_t{8} << 20U;
/// Each value takes a hundred times its text in memory, so these are counted before any is parsed.
inline constexpr int kMostValuesInRecord = 200'000;
inline constexpr int kDeepestRecord = 32;
/// By a client, from one file.
inline constexpr int kMostRecordsOpened = 500;

enum class RecordFault : std::uint8_t { not_a_record, utf16, cut_short, too_large, too_new, broken };

struct UnreadableText {
  RecordFault fault;
  /// In English, for the command line.
  const char* words;
};

/// The text of a file's next record, whether they are one to a line, pretty-printed or in a JSON list; empty at its
/// end. `next_byte` gives a number below 0 there.
Result<std::string, UnreadableText> next_record_text(const std::function<int()>& next_byte);

/// Records count from 1.
Text record_trouble(const std::string& file, int record, RecordFault fault);

}  // namespace rummi::play
