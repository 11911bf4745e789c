#pragma once

// What a review opens on: how the match went for one seat, what went well, and the moments that mattered most.

#include "play/history/reviewed_match.hpp"
#include "play/words/text.hpp"

namespace rummi::play {

struct MomentRow {
  /// From 0.
  int number = 0;
  Text title;
  Text where;
  Text cost;
  RUMMI_FIELDS(number, title, where, cost)
};

struct Summary {
  Text outcome;
  Text course;
  /// The names to choose a seat by; empty for a reader who had one.
  std::vector<Text> players;
  std::vector<Text> praise;
  /// The costliest first.
  std::vector<MomentRow> moments;
  /// That the review is being made, that there are no moments, or that not all the turns were the player's.
  Text note;
  RUMMI_FIELDS(outcome, course, players, praise, moments, note)
};

Summary summary_of(const ReviewedMatch& match, game::Seat seat, std::optional<game::Seat> own_seat);

/// What a turn offered and its player did not take, in a few words.
Text chance_words(const review::OwnTurn& turn);
/// A sentence, which also says how the cost is measured.
Text cost_words(const review::OwnTurn& turn);

}  // namespace rummi::play
