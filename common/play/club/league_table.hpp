#pragma once

// A club's league as a screen shows it.

#include "play/club/face.hpp"
#include "play/state/club_view.hpp"

namespace rummi::play {

struct Figure {
  Text label;
  Text value;
  RUMMI_FIELDS(label, value)
};

struct LeagueRow {
  int member = 0;
  int rank = 0;
  Face face;
  bool own = false;
  Text score;
  /// "8 played · 5 won".
  Text summary;
  std::vector<Figure> figures;
  /// Against each other member.
  std::vector<Figure> duels;
  RUMMI_FIELDS(member, rank, face, own, score, summary, figures, duels)
};

struct LeagueStatus {
  Text title;
  /// Month, year and all time, the period to which each leads, and the one that is on show.
  std::vector<Text> spans;
  std::vector<int> span_periods;
  int span = 0;
  /// The neighbouring periods of the same span; 0 for none.
  int earlier = 0;
  int later = 0;
  std::vector<LeagueRow> rows;
  std::vector<Figure> records;
  /// Of the past months where a month is on show, and otherwise of the past years.
  std::vector<Figure> champions;
  Text method;
  RUMMI_FIELDS(title, spans, span_periods, span, earlier, later, rows, records, champions, method)
};

std::vector<LeagueRow> league_rows(const League& league, const ClubView& club);
LeagueStatus league_status(const League& league, const ClubView& club);

}  // namespace rummi::play
