#pragma once

#include "play/history/exercise.hpp"
#include "play/history/round_story.hpp"
#include "play/history/summary.hpp"

namespace rummi::play {

/// The last two go back to before the last turn, with its player's rack.
enum class ReplayMode : std::uint8_t { summary, watching, showing_play, trying };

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
  ReplayMode mode = ReplayMode::summary;
  Text title;
  /// Whose rack it shows, which turn it is, and how the round ended.
  Text caption;
  Text prompt;
  /// While watching: what the turn could have laid.
  Text comparison;
  bool had_play = false;
  /// While a play is shown.
  bool has_move_before = false;
  bool has_move_after = false;
  /// The labels of two buttons; each is empty where it is not offered.
  Text other_play;
  Text practise_label;
  int technique = 0;
  RUMMI_FIELDS(seats, round, rounds, step, steps, playing, seat, mode, title, caption, prompt, comparison, had_play,
               has_move_before, has_move_after, other_play, practise_label, technique)
};

/// A past match: its summary, and on a tabletop its rounds turn by turn, each beside what could have been laid.
class Replay {
 public:
  Replay(Device& device, Reviewer reviewer);

  /// It opens on the summary. It must have a round, and its turns must be ones that the rules allow.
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
  /// The largest in place of the simplest, or the other way round.
  void show_other_play();
  void try_it();
  /// One of the summary's, to try or with its answer.
  void open_moment(int number, bool answered);
  void done();
  void watch() { jump_to(step_); }
  /// To where the player came from. False on the summary, from which they leave.
  bool go_back();

  Tabletop& table() { return table_; }
  ReplayStatus status() const;
  Summary summary() const { return match_.rounds() == 0 ? Summary{} : summary_of(match_, reviewed_, own_seat_); }
  RoundStory story() const { return match_.rounds() == 0 ? RoundStory{} : story_of(match_, round_, lineup_); }
  /// It rises whenever the summary or the story may have changed.
  int story_revision() const { return story_revision_ + match_.revision(); }

 private:
  int steps() const { return static_cast<int>(match_.turns(round_).size()); }
  review::TurnIndex last_turn() const { return {round_, step_ - 1}; }
  game::Seat last_mover() const { return match_.turns(round_)[step_ - 1].seat; }
  std::vector<game::Table> tables_up_to(int step) const;
  void show_step(int step);
  Exercise& take_up(ReplayMode mode);
  Text title() const;
  Text caption() const;
  Text prompt() const;

  Device& device_;
  Tabletop table_;
  Timer player_;
  ReviewedMatch match_;
  std::optional<game::Seat> own_seat_;
  /// The one that the summary is about.
  game::Seat reviewed_{};
  /// Of the round on show.
  Lineup lineup_;
  int story_revision_ = 0;
  int round_ = 0;
  int step_ = 0;
  game::Seat seat_{};
  ReplayMode mode_ = ReplayMode::summary;
  ReplayMode before_exercise_ = ReplayMode::summary;
  std::optional<Exercise> exercise_;
};

}  // namespace rummi::play
