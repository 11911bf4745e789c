#include "play/state/room_view.hpp"

#include <algorithm>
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

bool RoomView::passed_round() const {
  return on_device() &&
         std::ranges::count_if(players, [](const Player& player) { return !player.played_by_computer(); }) > 1;
}

bool RoomView::may_move() const {
  // Between a round's last turn and its result, a move would bear the number of the next round's first turn.
  return phase() == Phase::playing && !match.round.decided() && presence.pause == Pause::none &&
         seat == match.round.mover && !players[index(match.round.mover)].lent;
}

LoggedTurn logged(const game::Table& before, const game::Turn& turn) {
  const game::TileCounts laid = game::tiles_of(sets_of(changed(before, turn.change))) - game::tiles_of(sets_of(before));
  LoggedTurn entry{turn, laid.tiles()};
  for (const game::TableSet& set : turn.change.sets) {
    const auto old = std::ranges::find(before, set.id, &game::TableSet::id);
    entry.arrivals.push_back(
        {set.id, old == before.end() ? set.tiles : game::without(set.tiles, game::TileCounts(old->tiles))});
  }
  return entry;
}

void BestPlay::consider(const game::Table& before, const game::Turn& turn, int in_round) {
  game::TileCounts made;
  game::TileCounts replaced;
  for (const game::TableSet& set : turn.change.sets) {
    made.add(set.tiles);
    if (const auto old = std::ranges::find(before, set.id, &game::TableSet::id); old != before.end())
      replaced.add(old->tiles);
  }
  const game::TileCounts from_rack = made - replaced;
  if (from_rack.size() > laid) *this = {turn.seat, from_rack.size(), turn.change, in_round, from_rack.tiles()};
}

std::vector<LoggedTurn> log_of(const std::vector<game::Turn>& turns) {
  std::vector<LoggedTurn> log;
  game::Table table;
  for (const game::Turn& turn : turns) {
    log.push_back(logged(table, turn));
    table = changed(std::move(table), turn.change);
  }
  return log;
}

}  // namespace rummi::play
