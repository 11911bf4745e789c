// The scores of a match with real tiles, as they are entered. proto/rummi/v1/club.proto explains the fields.
#pragma once

#include "play/state/score_sheet.hpp"

namespace rummi::play {

struct SheetSeat {
  std::string name;
  int member = 0;
  RUMMI_MESSAGE(SheetSeat, name, member)
};

struct Sheet {
  std::string id;
  std::string match;
  std::int64_t ended_at = 0;
  game::Rules rules;
  std::vector<SheetSeat> seats;
  std::vector<game::RoundResult> rounds;
  RUMMI_MESSAGE(Sheet, id, match, ended_at, rules, seats, rounds)
};

/// With each round scored from its racks, of which it must have one for each seat.
ScoreSheet scored(const Sheet& sheet);
/// Whether a match could have ended so.
bool is_sound(const Sheet& sheet);

}  // namespace rummi::play
