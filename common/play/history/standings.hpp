#pragma once

#include "play/history/curve.hpp"
#include "play/state/score_sheet.hpp"
#include "play/words/text.hpp"

namespace rummi::play {

struct StandingRow {
  int rank = 0;
  Text name;
  bool own = false;
  int rating = 0;
  Curve curve;
  Text matches;
  Text rounds;
  Text rack_left;
  Text head_to_head;
  Text best_turn;
  RUMMI_FIELDS(rank, name, own, rating, curve, matches, rounds, rack_left, head_to_head, best_turn)
};

/// Of one kind of match, best rating first.
std::vector<StandingRow> standing_rows(const std::vector<Standing>& all, bool assisted);

/// How much the user has played, to choose what to show first: any match among people counts for more than any number
/// against the computer.
struct Activity {
  bool among_people = false;
  int rounds = 0;

  auto operator<=>(const Activity&) const = default;
};
Activity activity_in(const std::vector<Standing>& all);

}  // namespace rummi::play
