#include "referee/round_log.hpp"

namespace rummi::referee {

void RoundLog::add(const game::Turn& turn) {
  const auto put = [this](auto... numbers) { (bytes_.push_back(static_cast<std::uint8_t>(numbers)), ...); };
  put(turn.seat, turn.ending, turn.drawn, turn.automatic, turn.change.sets.size());
  for (const game::TableSet& set : turn.change.sets) {
    put(set.id, set.tiles.size());
    for (const game::Tile tile : set.tiles) put(tile.face());
  }
}

std::vector<game::Turn> RoundLog::turns() const {
  std::vector<game::Turn> all;
  for (auto byte = bytes_.begin(); byte != bytes_.end();) {
    game::Turn turn{game::Seat{*byte++}, game::Ending{*byte++}, {}, *byte++, *byte++ != 0};
    turn.change.sets.resize(*byte++);
    for (game::TableSet& set : turn.change.sets) {
      set.id = game::SetId{*byte++};
      for (int left = *byte++; left > 0; --left)
        set.tiles.push_back(game::Tile::from_face(*byte++).value_or(game::Tile::joker()));
    }
    all.push_back(std::move(turn));
  }
  return all;
}

}  // namespace rummi::referee
