#pragma once

// A past round in words, lists and curves.

#include "play/history/curve.hpp"
#include "play/words/wording.hpp"
#include "review/review.hpp"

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

RoundStory story_of(const review::RoundReview& round, const game::Rules& rules, const Lineup& lineup);

/// What a turn laid, beside what it could have.
Text comparison_of(const review::TurnReview& turn, const Lineup& lineup);

}  // namespace rummi::play
