#pragma once

#include <map>

#include "play/state/requests.hpp"
#include "puzzle/puzzle.hpp"

namespace rummi::clubs {

/// Whether it is today somewhere on Earth, give or take: at most one day from the date in UTC.
bool is_about_today(puzzle::Day day, std::int64_t unix_seconds);

/// Checks solutions. To make a day's puzzle takes some milliseconds, so it keeps the last few.
class DailyPuzzles {
 public:
  bool is_solved(const play::request::SolvePuzzle& solved);

 private:
  std::map<puzzle::Day, game::Position> positions_;
};

}  // namespace rummi::clubs
