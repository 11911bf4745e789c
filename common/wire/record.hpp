#pragma once

// Matches in the forms that people keep: the JSON match record, and score sheets as CSV.

#include <array>
#include <span>
#include <string>

#include "rummi/v1/journal.pb.h"
#include "wire/journal.hpp"
#include "wire/score_sheet.hpp"

namespace rummi::wire {

inline constexpr std::uint32_t kRecordVersion = 1;
/// In the order of game::Ending.
inline constexpr std::array<std::string_view, 3> kEndingWords{"done", "draw", "time_out"};

/// One line, in the format of record.proto.
std::string record_json(const PastMatch& match);

/// It starts with a byte-order mark, without which spreadsheets misread accents.
std::string csv_header(char separator = ',');
/// A row for each round and player.
std::string csv_rows(const ScoreSheet& sheet, char separator = ',');

}  // namespace rummi::wire
