#include "play/learn/puzzle_diary.hpp"

#include <cstdlib>

#include "game/words.hpp"
#include "play/words/wording.hpp"

namespace rummi::play {

std::optional<PuzzleProgress> kept_progress(const Device& device) {
  const std::string kept = device.recall("puzzle/progress");
  std::string_view rest = kept;
  std::vector<int> numbers = game::numbers_in(next_section(rest));
  if (numbers.size() < 2) return std::nullopt;
  // Version 0.2.0 kept the first two.
  numbers.resize(4);
  return PuzzleProgress{numbers[0], numbers[1], numbers[2], numbers[3], read_layout(rest)};
}

void keep_progress(Device& device, const std::optional<PuzzleProgress>& progress) {
  if (!progress) return device.remember("puzzle/progress", "");
  std::string text;
  for (const int number : {progress->day, progress->seconds, progress->hints, progress->minute})
    text += std::to_string(number) + " ";
  device.remember("puzzle/progress", text + ";" + to_text(progress->draft));
}

puzzle::Day day_to_play(const Device& device, puzzle::Day today) {
  constexpr int kLongestBreakMinutes = 60;
  const auto begun = kept_progress(device);
  const auto last = last_solved(device);
  const bool goes_on = begun && begun->day == today - 1 &&
                       present_minute(device) - begun->minute <= kLongestBreakMinutes &&
                       (!last || last->day < begun->day);
  return goes_on ? today - 1 : today;
}

int present_minute(const Device& device) { return static_cast<int>(device.unix_seconds() / 60); }

std::optional<SolvedDay> last_solved(const Device& device) {
  const std::vector<int> kept = game::numbers_in(device.recall("puzzle/solved"));
  if (kept.size() < 3) return std::nullopt;
  return SolvedDay{kept[0], kept[1], kept[2], kept.size() > 3 ? kept[3] : 0};
}

void keep_solved(Device& device, const SolvedDay& solved) {
  if (last_solved(device).value_or(SolvedDay{}).day != solved.day) device.remember("puzzle/solution", "");
  device.remember("puzzle/solved", std::to_string(solved.day) + " " + std::to_string(solved.seconds) + " " +
                                       std::to_string(solved.run) + " " + std::to_string(solved.hints));
}

void note_solved(Device& device, puzzle::Day day, int seconds, int hints, const game::Sets& solution) {
  const auto last = last_solved(device);
  if (last && (last->day == day || last->day == day + 1)) return;
  keep_solved(device, {day, seconds, run_of_days(device, day) + 1, hints});
  device.remember("puzzle/solution", to_text(layout_of(game::change_to({}, solution).sets)));
}

int run_of_days(const Device& device, puzzle::Day today) {
  const auto last = last_solved(device);
  return last && std::abs(last->day - today) <= 1 ? last->run : 0;
}

std::optional<request::SolvePuzzle> solution_to_report(const Device& device, puzzle::Day today) {
  const auto last = last_solved(device);
  if (!last || std::abs(last->day - today) > 1 || device.recall("puzzle/solution").empty()) return std::nullopt;
  return request::SolvePuzzle{
      last->day, {table_of(read_layout(device.recall("puzzle/solution")))}, last->seconds, last->hints};
}

Text puzzle_teaser(const Device& device, puzzle::Day today) {
  const auto last = last_solved(device);
  const int run = run_of_days(device, today);
  Text state = last && last->day == today
                   ? say("puzzle.solved_in").with("time", puzzle_time(last->seconds, last->hints))
                   : say("puzzle.teaser");
  return joined(" · ", {std::move(state), run > 1 ? say("puzzle.run").with("count", run) : Text{}});
}

Text progress_words(const Device& device, puzzle::Day today) {
  const auto last = last_solved(device);
  if (last && last->day == today)
    return say("puzzle.solved_before").with("time", puzzle_time(last->seconds, last->hints));
  const int run = run_of_days(device, today);
  return run > 0 ? say("puzzle.run_so_far").with("count", run) : Text{};
}

}  // namespace rummi::play
