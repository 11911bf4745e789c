#pragma once

// A past round in words, lists and curves.

#include "play/history/curve.hpp"
#include "play/history/reviewed_match.hpp"
#include "play/words/wording.hpp"

namespace rummi::play {

struct PastTurnRow {
  /// From 1.
  int step = 0;
  int colour = 0;
  Text words;
  /// How many tiles it could have laid, where that is more than it did.
  Text most;
  /// Why it is worth a second look; empty for most.
  Text moment;
  RUMMI_FIELDS(step, colour, words, most, moment)
};

struct CurveRow {
  int colour = 0;
  Curve points;
  RUMMI_FIELDS(colour, points)
};

struct RoundStory {
  std::vector<PastTurnRow> turns;
  /// What each seat's rack was worth through the round.
  std::vector<CurveRow> curves;
  int highest_worth = 1;
  RUMMI_FIELDS(turns, curves, highest_worth)
};

PastTurnRow turn_row(const ReviewedMatch& match, review::TurnIndex at, const Lineup& lineup);
RoundStory story_of(const ReviewedMatch& match, int round, const Lineup& lineup);

/// What a turn could have laid, and what that cost.
Text comparison_of(const review::OwnTurn& turn);

}  // namespace rummi::play
