#include "clubs/daily_puzzles.hpp"

#include "protocol/game_codec.hpp"

namespace rummi::clubs {

bool is_about_today(puzzle::Day day, std::int64_t unix_seconds) {
  constexpr std::int64_t kDaySeconds = std::int64_t{24} * 60 * 60;
  return std::abs(day - (unix_seconds / kDaySeconds)) <= 1;
}

bool DailyPuzzles::is_solved(const v1::SolvePuzzle& claim) {
  std::erase_if(positions_, [&](const auto& kept) { return kept.first < claim.day() - 2; });
  if (!positions_.contains(claim.day())) positions_[claim.day()] = puzzle::of_day(claim.day()).position;
  try {
    return puzzle::solves(positions_[claim.day()], game::sets_of(protocol::decode(claim.sets()).sets));
  } catch (const protocol::Malformed&) {
    return false;
  }
}

}  // namespace rummi::clubs
