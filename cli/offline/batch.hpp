#pragma once

#include <iosfwd>

#include "offline/answers.hpp"

namespace rummi::cli {

/// Writes one JSON line for each line of `questions` that is not blank, as soon as it is read. False where any line
/// could not be read, and so got an error in place of its answer.
bool answer_batch(Answerer answerer, std::istream& questions, std::ostream& answers);

}  // namespace rummi::cli
