#include "wire/deal_watch.hpp"

#include <algorithm>

namespace rummi::wire {

void DealWatch::follow(const RoomView& room, const Update& update) {
  const game::RoundView& round = room.match.round;
  if (room.match_id != match_id_ || round.number != round_) {
    *this = {};
    match_id_ = room.match_id;
    round_ = round.number;
    if (room.phase() != Phase::playing) return;
    seal_ = room.seal;
    if (room.seat && !round.opened[index(*room.seat)] && round.rack.size() == game::kDealtTiles)
      dealt_.emplace(round.rack);
  }
  if (!update.turn.drawn.empty()) {
    auto place = static_cast<int>(game::all_tiles(room.seats()).size() - update.turn.drawn.size()) - round.pool_size;
    for (const game::Tile tile : update.turn.drawn) drawn_.emplace_back(place++, tile);
  }
  if (seal_ && !room.match.in_play() && verdict_ == Verdict::none)
    verdict_ = holds(room) ? Verdict::fair : Verdict::broken;
}

bool DealWatch::holds(const RoomView& room) const {
  if (!room.reveal || seal_of(*room.reveal) != seal_) return false;
  const game::Deal deal{room.reveal->order};
  if (game::TileCounts(deal.order) != game::TileCounts(game::all_tiles(room.seats()))) return false;
  if (dealt_ && room.seat && *dealt_ != game::TileCounts(deal.rack(*room.seat))) return false;
  if (!std::ranges::all_of(drawn_, [&](const auto& seen) { return deal.order.at(seen.first) == seen.second; }))
    return false;

  // All that has left the pool is now on the table or on a rack.
  const game::RoundView& round = room.match.round;
  const game::TileCounts out(game::TileSpan(deal.order).first(deal.order.size() - round.pool_size));
  return out == game::tiles_of(game::sets_of(round.table)) + game::tiles_of(room.match.results.back().racks);
}

}  // namespace rummi::wire
