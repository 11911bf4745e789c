// Score sheets for a spreadsheet.
#pragma once

#include <string>

#include "wire/score_sheet.hpp"

namespace rummi::wire {

/// It starts with a byte-order mark, without which spreadsheets misread accents.
std::string csv_header(char separator = ',');
/// A row for each round and player.
std::string csv_rows(const ScoreSheet& sheet, char separator = ',');

}  // namespace rummi::wire
