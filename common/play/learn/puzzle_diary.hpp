#pragma once

// What a device keeps of the daily puzzles.

#include "play/state/requests.hpp"
#include "play/table/device.hpp"
#include "play/table/layout_text.hpp"
#include "puzzle/puzzle.hpp"

namespace rummi::play {

/// One that has been begun.
struct PuzzleProgress {
  puzzle::Day day = 0;
  int seconds = 0;
  int hints = 0;
  /// When it was last on the screen, in minutes since 1970.
  int minute = 0;
  Layout draft;
};

std::optional<PuzzleProgress> kept_progress(const Device& device);
/// With nothing, it is forgotten.
void keep_progress(Device& device, const std::optional<PuzzleProgress>& progress);
/// Today, unless the player was at work on yesterday's within the last hour.
puzzle::Day day_to_play(const Device& device, puzzle::Day today);
int present_minute(const Device& device);

std::optional<SolvedDay> last_solved(const Device& device);
/// As the player's devices know it together.
void keep_solved(Device& device, const SolvedDay& solved);
/// Only the first solution of a day counts, and yesterday's does not once today's is solved.
void note_solved(Device& device, puzzle::Day day, int seconds, int hints, const game::Sets& solution);
/// It lasts through the day after the last one that was solved.
int run_of_days(const Device& device, puzzle::Day today);

/// What to tell a server with clubs. Yesterday's is told too: it may be finished after midnight, and is still today's
/// further west.
std::optional<request::SolvePuzzle> solution_to_report(const Device& device, puzzle::Day today);
/// A line for the button that opens it.
Text puzzle_teaser(const Device& device, puzzle::Day today);
/// For the day's own screen: whether it is solved already, or else the run so far.
Text progress_words(const Device& device, puzzle::Day today);

}  // namespace rummi::play
