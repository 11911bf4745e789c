#include "play/state/deal_check.hpp"

#include <algorithm>

namespace rummi::play {

void DealCheck::follow(const RoomView& room, const Update& update) {
  const game::RoundView& round = room.match.round;
  if (room.match_id != match_id_ || round.number != round_) {
    *this = DealCheck(sha256_);
    match_id_ = room.match_id;
    round_ = round.number;
    if (room.phase() != Phase::playing) return;
    seal_ = room.seal;
    next_turn_ = room.match.turn;
    if (round.table.empty() && std::ranges::count(round.rack_sizes, game::kDealtTiles) == room.seats())
      turns_.emplace();
    // At a shared screen, the round may end with another seat on show.
    if (room.seat && !room.on_device() && !round.opened[index(*room.seat)] && round.rack.size() == game::kDealtTiles)
      dealt_.emplace(round.rack);
  }
  if (update.kind == Update::Kind::turn && turns_) {
    turns_->push_back(update.turn.turn);
    next_turn_ = next(next_turn_);
  }
  if (next_turn_ != room.match.turn) turns_.reset();
  if (!update.turn.drawn_tiles.empty()) {
    auto place =
        static_cast<int>(game::all_tiles(room.seats()).size() - update.turn.drawn_tiles.size()) - round.pool_size;
    for (const game::Tile tile : update.turn.drawn_tiles) drawn_.emplace_back(place++, tile);
  }
  if (seal_ && !room.match.in_play() && verdict_ == Verdict::none)
    verdict_ = holds(room) ? Verdict::fair : Verdict::broken;
}

bool DealCheck::holds(const RoomView& room) const {
  if (!room.reveal || sha256_(room.reveal->sealed_text()) != seal_) return false;
  const game::Deal deal{room.reveal->order};
  if (game::TileCounts(deal.order) != game::TileCounts(game::all_tiles(room.seats()))) return false;
  if (dealt_ && room.seat && *dealt_ != game::TileCounts(deal.rack(*room.seat))) return false;
  if (!std::ranges::all_of(drawn_, [&](const auto& seen) {
        return seen.first < std::ssize(deal.order) && deal.order[seen.first] == seen.second;
      }))
    return false;

  if (turns_) return turns_fit(room, deal);
  // With turns missed, there is only this: all that has left the pool is on the table or a rack.
  const game::RoundView& round = room.match.round;
  const game::TileCounts out(game::TileSpan(deal.order).first(deal.order.size() - round.pool_size));
  return out == game::tiles_of(game::sets_of(round.table)) + game::tiles_of(room.match.results.back().racks);
}

bool DealCheck::turns_fit(const RoomView& room, game::Deal deal) const {
  deal.starter = room.match.round.starter;
  game::Match match{room.rules, room.seats()};
  game::fold(match, deal);
  for (const game::Turn& turn : turns_.value_or(std::vector<game::Turn>())) {
    if (!game::may_follow(match, turn)) return false;
    game::fold(match, turn);
  }
  const auto counted = [](const game::Tiles& rack) { return game::TileCounts(rack); };
  return std::ranges::equal(match.round.racks, room.match.results.back().racks, {}, counted, counted);
}

}  // namespace rummi::play
