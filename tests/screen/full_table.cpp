#include "screen/full_table.hpp"

namespace rummi::test {

game::Table full_table() {
  game::Sets sets(1, game::Tiles(4, game::Tile::joker()));
  for (int number = 1; number <= game::kHighestNumber; ++number) {
    for (int left_out = 0; left_out < game::kColours; ++left_out) {
      game::Tiles& group = sets.emplace_back();
      for (int colour = 0; colour < game::kColours; ++colour) {
        if (colour != left_out) group.emplace_back(static_cast<game::Colour>(colour), number);
      }
    }
  }
  return game::changed({}, game::change_to({}, sets));
}

}  // namespace rummi::test
