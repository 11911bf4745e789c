#include "play/state/room_view.hpp"

#include "game/notation.hpp"
#include "game/words.hpp"

namespace rummi::play {

std::string Reveal::sealed_text() const {
  return game::to_hex(std::string(salt.begin(), salt.end())) + " " + game::to_text(order);
}

Phase RoomView::phase() const {
  if (match_id.empty()) return Phase::lobby;
  if (match.in_play()) return Phase::playing;
  return std::ssize(match.results) < rules.rounds ? Phase::between_rounds : Phase::finished;
}

bool RoomView::may_move() const {
  return phase() == Phase::playing && presence.pause == Pause::none && seat == match.round.mover &&
         !players[index(match.round.mover)].lent;
}

}  // namespace rummi::play
