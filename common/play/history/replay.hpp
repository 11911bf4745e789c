#pragma once

#include "play/history/round_story.hpp"
#include "play/state/score_sheet.hpp"
#include "play/table/walkthrough.hpp"

namespace rummi::play {

/// The last two go back to before the last turn, with its player's rack.
enum class ReplayMode : std::uint8_t { watching, showing_play, trying };

struct PastRackRow {
  int seat = 0;
  Text name;
  std::string picture;
  int colour = 0;
  Text standing;
  game::Tiles rack;
  Text rack_words;
  RUMMI_FIELDS(seat, name, picture, colour, standing, rack, rack_words)
};

struct ReplayStatus {
  std::vector<PastRackRow> seats;
  /// From 0.
  int round = 0;
  int rounds = 0;
  /// How many of the round's turns have been played.
  int step = 0;
  int steps = 0;
  bool playing = false;
  /// Whose rack is on the tabletop.
  int seat = 0;
  ReplayMode mode = ReplayMode::watching;
  Text prompt;
  Text news;
  Text comparison;
  bool had_play = false;
  /// While a play is shown.
  bool has_move_before = false;
  bool has_move_after = false;
  RUMMI_FIELDS(seats, round, rounds, step, steps, playing, seat, mode, prompt, news, comparison, had_play,
               has_move_before, has_move_after)
};

/// A past match on a tabletop: its rounds turn by turn, each beside the most that could have been laid.
class Replay {
 public:
  explicit Replay(Device& device);

  /// It must have a round, and its turns must be ones that the rules allow.
  void open(PastMatch match, std::optional<game::Seat> own_seat, int round);
  void show_round(int round);
  void jump_to(int step);
  void set_playing(bool playing);
  void view_from(int seat);
  /// By turns, or while a play is shown by its moves.
  void advance(int by);
  /// To the next turn that is marked, going round from the last to the first.
  void next_moment();
  void show_play();
  void try_it();
  void done();
  void watch() { jump_to(step_); }

  Tabletop& table() { return table_; }
  ReplayStatus status() const;
  const RoundStory& story() const { return story_; }
  /// It rises whenever the story has changed.
  int story_revision() const { return story_revision_; }

 private:
  int steps() const { return static_cast<int>(story_.turns.size()); }
  const review::TurnReview* last_turn() const;
  game::Position position_at(int step, game::Seat seat) const;
  std::vector<game::Table> tables_up_to(int step) const;
  void show_step(int step);
  void go_back(ReplayMode mode);
  Text prompt() const;

  Device& device_;
  Tabletop table_;
  Timer player_;
  ScoreSheet sheet_;
  std::optional<game::Seat> own_seat_;
  /// Of the round on show.
  Lineup lineup_;
  std::vector<review::RoundReview> reviews_;
  RoundStory story_;
  int story_revision_ = 0;
  int round_ = 0;
  int step_ = 0;
  game::Seat seat_{};
  ReplayMode mode_ = ReplayMode::watching;
  std::optional<Walkthrough> play_;
  int move_ = 0;
};

}  // namespace rummi::play
