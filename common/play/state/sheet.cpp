#include "play/state/sheet.hpp"

#include <algorithm>

namespace rummi::play {

ScoreSheet scored(const Sheet& sheet) {
  ScoreSheet summary{.id = sheet.id,
                     .started_at = sheet.ended_at,
                     .ended_at = sheet.ended_at,
                     .rules = sheet.rules,
                     .watched = true,
                     .origin = Origin::real_tiles};
  for (const SheetSeat& seat : sheet.seats)
    summary.players.push_back({.name = seat.name, .nameless = seat.name.empty()});
  for (const game::RoundResult& round : sheet.rounds)
    summary.rounds.push_back(game::score_round(round.racks, sheet.rules, round.worths));
  return summary;
}

bool is_sound(const Sheet& sheet) {
  const auto seats = std::ssize(sheet.seats);
  const auto could_end_so = [&](const game::RoundResult& round) {
    return std::ssize(round.racks) == seats && !game::fault_in(round);
  };
  const auto sits_once = [&](const SheetSeat& seat) {
    return seat.member == 0 || std::ranges::count(sheet.seats, seat.member, &SheetSeat::member) == 1;
  };
  return seats >= game::kFewestSeats && seats <= game::kMostSeats && std::ssize(sheet.rounds) == sheet.rules.rounds &&
         !sheet.rules.over_days() && std::ranges::all_of(sheet.rounds, could_end_so) &&
         std::ranges::all_of(sheet.seats, sits_once);
}

}  // namespace rummi::play
