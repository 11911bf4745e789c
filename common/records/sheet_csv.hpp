#pragma once

// Score sheets for a spreadsheet.

#include <string>

#include "play/state/score_sheet.hpp"

namespace rummi::records {

/// It starts with a byte-order mark, without which spreadsheets misread accents.
std::string csv_header(char separator = ',');
/// A row for each round and player.
std::string csv_rows(const play::ScoreSheet& sheet, char separator = ',');

}  // namespace rummi::records
