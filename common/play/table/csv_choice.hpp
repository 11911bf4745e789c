// What goes between the cells of a CSV. A spreadsheet expects semicolons where a comma is the decimal mark.
#pragma once

#include "play/table/switches.hpp"

namespace rummi::play {

/// The player's choice, or until they make one, what their country's spreadsheets expect.
char csv_separator(const Device& device);
ChoiceRow csv_choice(const Device& device);

}  // namespace rummi::play
