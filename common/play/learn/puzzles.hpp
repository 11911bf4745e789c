#pragma once

#include "play/state/score_sheet.hpp"
#include "play/table/tabletop.hpp"
#include "play/table/walkthrough.hpp"
#include "puzzle/puzzle.hpp"

namespace rummi::play {

enum class PuzzleKind : std::uint8_t { daily, practice, missed, drill };

struct PuzzleStatus {
  PuzzleKind kind = PuzzleKind::daily;
  /// By PuzzleKind. A drill is reached only from a review.
  std::vector<Text> kinds;
  Text title;
  Text text;
  Text prompt;
  /// The draft lays the whole rack, and only Done is left to press.
  bool complete = false;
  /// Empty until Done has been pressed on such a draft.
  Text result;
  Text hint_label;
  bool hint_available = false;
  bool has_easier = false;
  bool has_harder = false;
  bool has_another = false;
  RUMMI_FIELDS(kind, kinds, title, text, prompt, complete, result, hint_label, hint_available, has_easier, has_harder,
               has_another)
};

/// Racks to lay whole, on a real tabletop and with no server: the day's, more for practice, and the ways to go out that
/// the player has missed.
class Puzzles {
 public:
  explicit Puzzles(Device& device);

  /// The day is the device's own. A draft that was left goes on, with its time, even just after midnight. To ask again
  /// while yesterday's is on show gives today's.
  void open_daily(puzzle::Day today);
  /// A new one, so many steps harder than the last.
  void practise(int harder);
  /// The last one for practice, once more.
  void practise_again();
  /// A new one that needs that solver::Technique.
  void drill(int technique);
  /// The last of those, once more.
  void drill_again();
  /// The matches are the player's own, the latest first.
  void open_missed(const std::vector<PastMatch>& matches);
  /// Of the same kind. After yesterday's it is today's, and after today's one for practice.
  void another();
  /// For when its screen is left.
  void stop();
  /// Saves the draft and the time of today's, for a program that may be about to end.
  void keep_progress();

  void done();
  /// First it marks the sets that must change, and then it shows one step each time.
  void next_hint();

  Tabletop& table() { return table_; }
  PuzzleStatus status() const;

 private:
  struct Missed {
    game::Position position;
    std::int64_t date = 0;
    int round = 0;
  };

  void show(PuzzleKind kind, puzzle::Puzzle puzzle);
  void show_missed();
  solver::Technique drilled() const;
  int seconds_spent() const;
  bool complete() const;
  Text text() const;
  Text prompt() const;

  Device& device_;
  Tabletop table_;
  PuzzleKind kind_ = PuzzleKind::daily;
  puzzle::Puzzle puzzle_;
  puzzle::Day today_ = 0;
  /// That of the daily puzzle on show.
  puzzle::Day day_ = 0;
  int hints_taken_ = 0;
  int difficulty_ = puzzle::kEasiest;
  std::vector<Missed> missed_;
  std::size_t shown_missed_ = 0;
  Walkthrough solution_{{}, {}};
  /// -1 before any hint, 0 once the sets are marked, and then the step that is on show.
  int hint_ = -1;
  bool hint_is_fresh_ = false;
  Milliseconds began_{};
  Text result_;
};

}  // namespace rummi::play
