#include "solver/piles.hpp"

#include <algorithm>

#include "game/set.hpp"

namespace rummi::solver {
namespace {

/// How many tiles a set has from each pile.
struct Shares {
  explicit Shares(const PickedSet& set) {
    for (const Pick pick : set) {
      piles |= bit(pick.pile);
      ++tiles[pick.pile];
    }
  }

  Bits of_table() const { return piles & ~bit(kRackPile); }

  Bits piles = 0;
  std::array<std::uint8_t, kRackPile + 1> tiles{};
};

int span_of(Bits places) { return static_cast<int>(std::bit_width(places)) - lowest_bit(places); }

}  // namespace

Piles::Piles(const game::Position& position) : end_(position.rules.run_end) {
  const auto fill = [this](int pile, const game::Tiles& tiles) {
    for (const game::Tile tile : tiles) {
      holders_[tile.face()] |= bit(pile);
      ++piles_[pile].size;
      if (tile.is_joker()) {
        ++piles_[pile].jokers;
      } else {
        piles_[pile].faces |= bit(tile.face());
      }
    }
  };
  for (int pile = 0; pile < std::ssize(position.table); ++pile) fill(pile, position.table[pile]);
  fill(kRackPile, position.rack);
  for (const game::Tile tile : position.rack) ++rack_[tile.face()];
}

int Piles::moves_for(const PickedSet& set) const {
  const Shares shares(set);
  int moves = shares.tiles[kRackPile] > 0 ? 1 : 0;
  int largest_parts = 0;
  for (Bits left = shares.of_table(); left != 0; left &= left - 1) {
    const Pile& pile = piles_[lowest_bit(left)];
    const int taken = shares.tiles[lowest_bit(left)];
    moves += taken < pile.size ? 1 : 0;
    largest_parts += taken > pile.largest_given && taken > pile.size - taken ? 1 : 0;
  }
  return moves + std::max(0, largest_parts - 1);
}

void Piles::take(const PickedSet& set) {
  const Shares shares(set);
  for (const Pick pick : set) remove(pick);
  laid_ += shares.tiles[kRackPile];
  touched_ |= shares.of_table();
  broken_ &= ~shares.piles;
  for (Bits left = shares.of_table(); left != 0; left &= left - 1) {
    const int index = lowest_bit(left);
    Pile& pile = piles_[index];
    pile.largest_given = std::max<std::int16_t>(pile.largest_given, shares.tiles[index]);
    if (pile.size > 0 && !is_valid(pile)) broken_ |= bit(index);
  }
}

void Piles::keep_on_rack(int face) {
  while (rack_[face] > 0) remove(Pick::of(face, kRackPile));
}

void Piles::leave_alone(int pile) {
  for (Bits& holders : holders_) holders &= ~bit(pile);
}

game::Tiles Piles::tiles(int pile) const {
  game::Tiles tiles;
  tiles.reserve(size(pile));
  for (Bits left = faces(pile); left != 0; left &= left - 1) tiles.push_back(Pick::of(lowest_bit(left), pile).tile());
  tiles.insert(tiles.end(), jokers(pile), game::Tile::joker());
  return tiles;
}

void Piles::remove(Pick pick) {
  Pile& pile = piles_[pick.pile];
  --pile.size;
  if (pick.face == kJokerFace) --pile.jokers;
  const bool more = pick.pile == kRackPile ? --rack_[pick.face] > 0 : pick.face == kJokerFace && pile.jokers > 0;
  if (more) return;
  pile.faces &= ~bit(pick.face);
  holders_[pick.face] &= ~bit(pick.pile);
}

/// A pile is part of a valid set, so only its size or a gap can be wrong.
bool Piles::is_valid(const Pile& pile) const {
  if (pile.size < game::kSmallestSet) return false;
  if (pile.faces == 0) return true;
  const int first = lowest_bit(pile.faces);
  const bool group = (pile.faces & ~faces_of_colour(first / game::kHighestNumber)) != 0;
  if (group || span_of(pile.faces) <= pile.size) return true;
  return end_ == game::RunEnd::one && first % game::kHighestNumber == 0 &&
         span_of(pile.faces ^ bit(first) ^ bit(first + game::kHighestNumber)) <= pile.size;
}

}  // namespace rummi::solver
