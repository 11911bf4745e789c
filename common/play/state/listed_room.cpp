#include "play/state/listed_room.hpp"

namespace rummi::play {

bool ListedRoom::needs_player() const {
  if (!seat || !under_way() || players[index(*seat)].lent || presence.pause == Pause::by_player) return false;
  if (turn_days > 0) return progress.mover == seat;
  const bool others_there = presence.connected.size() > (presence.connected.has(*seat) ? 1 : 0);
  return others_there && (progress.mover == seat || presence.waiting_for.has(*seat));
}

}  // namespace rummi::play
