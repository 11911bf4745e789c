#pragma once

// Writing the JSON match record.

#include <string>

#include "play/record/record_text.hpp"
#include "protocol/journal.hpp"

namespace rummi::records {

/// A date as records and CSV have it: 2026-12-25T18:30:00Z.
std::string utc_text(std::int64_t seconds);

/// One line, in the format of record.proto.
std::string record_json(const play::PastMatch& match);

}  // namespace rummi::records
