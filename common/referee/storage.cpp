#include "referee/storage.hpp"

#include <algorithm>

namespace rummi::referee {

bool Participant::helped() const {
  return assisted() || was_lent ||
         std::ranges::any_of(others, [](const FormerHolder& other) { return other.shown.hints > 0; });
}

Participant participant_in(const Chair& chair) {
  Participant seat{chair.shown(), chair.holder, chair.history.was_lent};
  seat.handicap.extra_seconds = std::max(chair.handicap.extra_seconds, chair.history.earlier_extra_seconds);
  std::vector<FormerHolder> people;
  bool began_by_holder = true;
  for (const FormerHolder& each : chair.former) {
    began_by_holder = began_by_holder && !each.began;
    if (each.shown.computer) seat.level = each.shown.level;
    if (each.played && !each.shown.computer) people.insert(each.began ? people.begin() : people.end(), each);
  }
  if (!began_by_holder && !people.empty()) {
    const FormerHolder first =
        std::exchange(people.front(), {.shown = seat, .player = chair.holder, .member = chair.member});
    seat = {first.shown, first.player, seat.was_lent || !chair.played_by_person()};
    seat.from_round = chair.history.from_round;
  }
  seat.shared_with.clear();
  for (const FormerHolder& other : people) seat.shared_with.push_back(other.shown.name);
  seat.others = std::move(people);
  return seat;
}

}  // namespace rummi::referee
