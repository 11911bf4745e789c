#pragma once

#include "play/state/score_sheet.hpp"
#include "play/words/text.hpp"

namespace rummi::play {

struct ScoreRow {
  int seat = 0;
  Text name;
  std::string picture;
  int colour = 0;
  bool own = false;
  Text note;
  int place = 0;
  int total = 0;
  /// How many rounds, where they decide the match; otherwise empty.
  Text won;
  /// Both by round.
  std::vector<int> scores;
  std::vector<bool> wins;
  /// At the end of the chosen round.
  game::Tiles rack;
  Text rack_words;
  RUMMI_FIELDS(seat, name, picture, colour, own, note, place, total, won, scores, wins, rack, rack_words)
};

struct ScoreStatus {
  /// Best place first.
  std::vector<ScoreRow> players;
  int rounds = 0;
  /// From 0.
  int chosen_round = 0;
  Text round_outcome;
  Text match_outcome;
  /// The same as anyone would read it, for a picture that is shared.
  Text winner_words;
  /// The player's place and points; empty for a spectator.
  Text own_result;
  Text scoring_note;
  /// Whether the chosen round has turns to replay.
  bool has_replay = false;
  RUMMI_FIELDS(players, rounds, chosen_round, round_outcome, match_outcome, winner_words, own_result, scoring_note,
               has_replay)
};

/// A score sheet on the screen, with the racks of one chosen round.
class ScoreTable {
 public:
  /// `own_seat` is nothing for a spectator.
  void show(const ScoreSheet& sheet, std::optional<game::Seat> own_seat);
  void choose_round(int round);

  int chosen_round() const { return chosen_; }
  ScoreStatus status() const;
  /// It rises whenever the status may have changed.
  int revision() const { return revision_; }

 private:
  ScoreRow row_of(int seat, const game::Standings& standings) const;

  ScoreSheet sheet_;
  std::optional<game::Seat> own_seat_;
  int chosen_ = 0;
  int revision_ = 0;
};

/// Rounds count from 0.
Text round_outcome(const ScoreSheet& sheet, int round, std::optional<game::Seat> own_seat);
Text match_outcome(const ScoreSheet& sheet, std::optional<game::Seat> own_seat);

}  // namespace rummi::play
