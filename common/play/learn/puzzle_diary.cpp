#include "play/learn/puzzle_diary.hpp"

#include <cstdlib>

#include "game/words.hpp"
#include "play/table/layout_text.hpp"

namespace rummi::play {

std::optional<SolvedDay> last_solved(const Device& device) {
  const std::vector<int> kept = game::numbers_in(device.recall("puzzle/solved"));
  return kept.size() == 3 ? std::optional(SolvedDay{kept[0], kept[1], kept[2]}) : std::nullopt;
}

void note_solved(Device& device, puzzle::Day day, int seconds, const game::Sets& solution) {
  const auto last = last_solved(device);
  if (last && (last->day == day || last->day == day + 1)) return;
  device.remember("puzzle/solved", std::to_string(day) + " " + std::to_string(seconds) + " " +
                                       std::to_string(run_of_days(device, day) + 1));
  device.remember("puzzle/solution", to_text(layout_of(game::change_to({}, solution).sets)));
}

int run_of_days(const Device& device, puzzle::Day today) {
  const auto last = last_solved(device);
  return last && std::abs(last->day - today) <= 1 ? last->run : 0;
}

std::optional<request::SolvePuzzle> solution_to_report(const Device& device, puzzle::Day today) {
  const auto last = last_solved(device);
  if (!last || std::abs(last->day - today) > 1) return std::nullopt;
  return request::SolvePuzzle{last->day, {table_of(read_layout(device.recall("puzzle/solution")))}, last->seconds};
}

Text puzzle_teaser(const Device& device, puzzle::Day today) {
  const auto last = last_solved(device);
  const int run = run_of_days(device, today);
  Text state = last && last->day == today ? say("puzzle.solved_in").with("time", minutes_and_seconds(last->seconds))
                                          : say("puzzle.teaser");
  return joined(" · ", {std::move(state), run > 1 ? say("puzzle.run").with("count", run) : Text{}});
}

Text progress_words(const Device& device, puzzle::Day today) {
  const auto last = last_solved(device);
  if (last && last->day == today) return say("puzzle.solved_before").with("time", minutes_and_seconds(last->seconds));
  const int run = run_of_days(device, today);
  return run > 0 ? say("puzzle.run_so_far").with("count", run) : Text{};
}

}  // namespace rummi::play
