#include "clubs/daily_puzzles.hpp"

namespace rummi::clubs {

bool is_about_today(puzzle::Day day, std::int64_t unix_seconds) {
  constexpr std::int64_t kDaySeconds = std::int64_t{24} * 60 * 60;
  return std::abs(day - (unix_seconds / kDaySeconds)) <= 1;
}

bool DailyPuzzles::is_solved(const play::request::SolvePuzzle& solved) {
  std::erase_if(positions_, [&](const auto& kept) { return kept.first < solved.day - 2; });
  if (!positions_.contains(solved.day)) positions_[solved.day] = puzzle::of_day(solved.day).position;
  return puzzle::solves(positions_[solved.day], game::sets_of(solved.sets.sets));
}

}  // namespace rummi::clubs
