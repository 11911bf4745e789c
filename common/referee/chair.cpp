#include "referee/chair.hpp"

#include <algorithm>

namespace rummi::referee {

const FormerHolder* Chair::former_holder(PlayerId player) const {
  const auto found = std::ranges::find(former, player, &FormerHolder::player);
  return found == former.end() ? nullptr : &*found;
}

bool Chair::may_be_taken_back(std::int64_t unix_seconds) const {
  return std::ranges::any_of(former, [&](const FormerHolder& each) { return unix_seconds < each.may_return_until; });
}

bool Chair::has_stand_in(StandIn::Because because) const {
  const auto* stand_in = std::get_if<StandIn>(&occupant);
  return stand_in != nullptr && stand_in->because == because;
}

play::Player Chair::shown() const {
  play::Player player{.name = name,
                      .hints = history.hints,
                      .nameless = name.empty() && !is_computer(),
                      .look = look,
                      .handicap = handicap,
                      .from_round = history.from_round};
  if (const auto* computer = std::get_if<Computer>(&occupant)) {
    player.computer = true;
    player.level = computer->level;
    player.match_me = computer->match_me;
  } else if (const auto* stand_in = std::get_if<StandIn>(&occupant)) {
    player.left = stand_in->because == StandIn::Because::left;
    player.lent = !player.left;
    player.left_in_round = stand_in->left_in_round;
  }
  for (const FormerHolder& each : former) {
    if (each.played && !each.shown.computer) player.shared_with.push_back(each.shown.name);
  }
  return player;
}

Chair chair_for(const Visitor& visitor) { return {Person{}, visitor.player, visitor.name, visitor.look}; }

}  // namespace rummi::referee
