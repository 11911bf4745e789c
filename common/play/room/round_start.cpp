#include "play/room/round_start.hpp"

#include <algorithm>

#include "play/words/wording.hpp"

namespace rummi::play {

std::vector<TurnedUpRow> turned_up_rows(const RoomView& room) {
  std::vector<TurnedUpRow> rows;
  const game::RoundView& round = room.match.round;
  for (int position = 0; position < room.seats(); ++position) {
    const game::Seat seat = game::seat_at(position);
    game::Tiles tiles;
    for (const game::TurnedUp& shown : round.turned_up) {
      if (shown.seat == seat) tiles.push_back(shown.tile);
    }
    if (!tiles.empty())
      rows.push_back({position, player_name(room.players, seat), tiles, tile_names(tiles), seat == round.starter});
  }
  return rows;
}

void RoundStart::begin(const RoomView& room) {
  first_turn_ = std::ranges::count(room.match.round.rack_sizes, game::kDealtTiles) == room.seats();
  first_turn_ ? lingering_.start(std::chrono::seconds(5)) : lingering_.stop();
}

Text RoundStart::story(const RoomView& room, bool table_touched) const {
  const bool in_the_way = table_touched && (room.may_move() || !lingering_.running());
  if (!(first_turn_ || lingering_.running()) || room.phase() != Phase::playing || in_the_way) return {};
  const game::Seat starter = room.match.round.starter;
  const bool drew = room.rules.first_player == game::FirstPlayer::highest_tile;
  if (starter == room.seat) return say(drew ? "turn.you_drew_highest" : "turn.you_start");
  return say(drew ? "turn.drew_highest" : "turn.starts").with("name", player_name(room.players, starter));
}

}  // namespace rummi::play
