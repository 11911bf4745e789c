#include "protocol/stored_seat.hpp"

#include <algorithm>

#include "protocol/checks.hpp"

namespace rummi::protocol {

using Because = referee::StandIn::Because;

StoredSeat stored_form(const referee::Chair& chair) {
  StoredSeat stored{.player = chair.shown(),
                    .player_id = chair.holder(),
                    .was_lent = chair.history.was_lent,
                    .lent_while_away = chair.has_stand_in(Because::away),
                    .earlier_extra_seconds = chair.history.earlier_extra_seconds,
                    .held_since_turn = chair.history.held_since};
  if (chair.holders.size() > 1) stored.first_player_id = chair.holders.front().player;
  for (const referee::Holder& holder : chair.holders) {
    if (holder.may_return_until <= stored.former_player_until) continue;
    stored.former_player_id = holder.player;
    stored.former_player_until = holder.may_return_until;
  }
  return stored;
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
                        std::min(stored.earlier_extra_seconds, play::kMostExtraSeconds)}};
  if (player.lent) chair.occupant = referee::StandIn{stored.lent_while_away ? Because::away : Because::idle};
  if (player.left) chair.occupant = referee::StandIn{Because::left, player.left_in_round};
  if (player.computer) {
    chair.occupant = referee::Computer{player.level, player.match_me};
    return chair;
  }
  if (stored.first_player_id != PlayerId{} && stored.first_player_id != stored.former_player_id)
    chair.holders.push_back({stored.first_player_id});
  if (stored.former_player_id != PlayerId{})
    chair.holders.push_back({stored.former_player_id, stored.former_player_until});
  chair.holders.push_back({stored.player_id});
  return chair;
}

}  // namespace rummi::protocol
