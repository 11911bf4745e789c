#include "protocol/stored_seat.hpp"

#include <algorithm>

#include "protocol/checks.hpp"

namespace rummi::protocol {

namespace {

using Because = referee::StandIn::Because;

/// Version 0.2.0 kept no names for earlier holders, who were nearly always the same person in another browser.
std::vector<referee::FormerHolder> holders_of_old_format(const StoredSeat& stored) {
  std::vector<referee::FormerHolder> former;
  const play::Player shown{.name = stored.player.name, .nameless = stored.player.nameless};
  if (stored.player.from_round > 0) former.push_back({{.computer = true}, PlayerId::computer, true, true});
  for (const PlayerId player : {stored.first_player_id, stored.former_player_id}) {
    if (player == PlayerId{} || player == stored.player_id ||
        std::ranges::count(former, player, &referee::FormerHolder::player) > 0)
      continue;
    former.push_back({shown, player, true, former.empty() && stored.first_player_id != stored.player_id,
                      player == stored.former_player_id ? stored.former_player_until : 0});
  }
  return former;
}

}  // namespace

StoredSeat stored_form(const referee::Chair& chair) {
  return {.player = chair.shown(),
          .player_id = chair.holder,
          .was_lent = chair.history.was_lent,
          .lent_while_away = chair.has_stand_in(Because::away),
          .earlier_extra_seconds = chair.history.earlier_extra_seconds,
          .held_since_turn = chair.history.held_since,
          .former = chair.former,
          .member = chair.member,
          .known_device = chair.known_device,
          .rounds_seen = chair.history.rounds_seen,
          .line_read = chair.line_read};
}

referee::Chair chair_of(const StoredSeat& stored) {
  const play::Player& player = stored.player;
  require(!player.name.empty() || player.computer || player.nameless, "a seat has no player");
  referee::Chair chair{referee::Person{},
                       {},
                       player.name,
                       player.look,
                       player.handicap,
                       {player.hints, player.from_round, stored.held_since_turn, stored.was_lent,
                        std::min(stored.earlier_extra_seconds, play::kMostExtraSeconds), stored.rounds_seen}};
  if (player.lent) chair.occupant = referee::StandIn{stored.lent_while_away ? Because::away : Because::idle};
  if (player.left) chair.occupant = referee::StandIn{Because::left, player.left_in_round};
  if (player.computer) {
    chair.occupant = referee::Computer{player.level, player.match_me};
    return chair;
  }
  chair.holder = stored.player_id;
  chair.member = stored.member;
  chair.known_device = stored.known_device;
  chair.line_read = stored.line_read;
  chair.former = stored.former.empty() ? holders_of_old_format(stored) : stored.former;
  return chair;
}

}  // namespace rummi::protocol
