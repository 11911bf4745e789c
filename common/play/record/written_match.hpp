#pragma once

// A match record where there is no protobuf for C++: the page parses the JSON, and this makes a match of it.

#include "play/record/record_text.hpp"
#include "play/state/score_sheet.hpp"

namespace rummi::play {

/// These have the parts of record.proto that a review needs.
struct WrittenSet {
  int id = 0;
  std::string tiles;
  RUMMI_FIELDS(id, tiles)
};

struct WrittenTurn {
  int seat = 0;
  std::string ending;
  std::vector<WrittenSet> sets;
  int drawn = 0;
  bool automatic = false;
  RUMMI_FIELDS(seat, ending, sets, drawn, automatic)
};

struct WrittenRound {
  std::string order;
  int lead = 0;
  int starter = 0;
  std::vector<WrittenTurn> turns;
  std::vector<std::string> racks;
  std::vector<int> scores;
  RUMMI_FIELDS(order, lead, starter, turns, racks, scores)
};

struct WrittenMatch {
  int version = 0;
  game::Rules rules;
  std::vector<Player> players;
  std::vector<WrittenRound> rounds;
  bool abandoned = false;
  std::string origin;
  std::string entered_by;
  RUMMI_FIELDS(version, rules, players, rounds, abandoned, origin, entered_by)
};

/// Every turn and score must follow from the rules. It has no id and no dates, and its seals are not checked.
Result<PastMatch, RecordFault> match_of(const WrittenMatch& written);

}  // namespace rummi::play
