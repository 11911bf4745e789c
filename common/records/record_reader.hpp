#pragma once

// Reading match records. Both functions throw Malformed with a sentence that names the cause.

#include <iosfwd>
#include <optional>

#include "game/match.hpp"
#include "play/record/record_text.hpp"
#include "protocol/codec.hpp"
#include "protocol/journal.hpp"

namespace rummi::records {

/// What is wrong with a file before its game is looked at, so that a client can say it in its own language.
class UnreadableRecord : public protocol::Malformed {
 public:
  UnreadableRecord(play::RecordFault why, const std::string& words) : Malformed(words), cause(why) {}

  play::RecordFault cause;
};

/// Nothing at the end of the file.
std::optional<std::string> next_record_text(std::istream& file);

/// Replays the record through the rules. The error names the first turn or score that is wrong.
play::PastMatch read_record(const std::string& json);

}  // namespace rummi::records
