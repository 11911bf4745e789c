#pragma once

// The state of the search for a play in few moves: what is left of the rack and of each old set, once some sets of
// the new table have been taken out of them.

#include <array>
#include <bit>

#include "game/judge.hpp"

namespace rummi::solver {

/// One bit for each face, or for each pile.
using Bits = std::uint64_t;

constexpr Bits bit(int index) { return Bits{1} << static_cast<unsigned>(index); }
constexpr int lowest_bit(Bits bits) { return std::countr_zero(bits); }

inline constexpr int kJokerFace = game::Tile::joker().face();
/// The rack is a pile too, after the most sets that a table can have.
inline constexpr int kRackPile = game::kMostTiles / 3;

constexpr Bits faces_of_colour(int colour) {
  return (bit(game::kHighestNumber) - 1) << static_cast<unsigned>(colour * game::kHighestNumber);
}
constexpr Bits faces_of_number(int number) {
  constexpr int kRow = game::kHighestNumber;
  return (bit(0) | bit(kRow) | bit(2 * kRow) | bit(3 * kRow)) << static_cast<unsigned>(number - 1);
}

/// One tile, and where it is taken from.
struct Pick {
  std::uint8_t face;
  std::uint8_t pile;

  static Pick of(int face, int pile) { return {static_cast<std::uint8_t>(face), static_cast<std::uint8_t>(pile)}; }
  game::Tile tile() const { return game::Tile::from_face(face).value_or(game::Tile::joker()); }
};

/// A set of the new table.
struct PickedSet {
  std::array<Pick, game::kHighestNumber> picks{};
  std::uint8_t size = 0;

  void push(Pick pick) { picks[size++] = pick; }
  void pop() { --size; }
  const Pick* begin() const { return picks.data(); }
  const Pick* end() const { return picks.data() + size; }
};

class Piles {
 public:
  explicit Piles(const game::Position& position);

  /// The least that taking the set adds to the moves of a play: one for the rack, one for each pile that it leaves
  /// something of, and one for each largest part that it joins to another.
  int moves_for(const PickedSet& set) const;
  void take(const PickedSet& set);
  /// From now on, no such tile is taken from the rack.
  void keep_on_rack(int face);
  /// From now on, nothing is taken from this pile.
  void leave_alone(int pile);

  /// The piles from which this face may be taken.
  Bits holders(int face) const { return holders_[face]; }
  /// The piles of the table that are neither valid sets nor empty.
  Bits broken() const { return broken_; }
  /// The piles of the table that have given tiles.
  Bits touched() const { return touched_; }
  /// Without the jokers.
  Bits faces(int pile) const { return piles_[pile].faces; }
  int jokers(int pile) const { return piles_[pile].jokers; }
  int size(int pile) const { return piles_[pile].size; }
  int on_rack(int face) const { return rack_[face]; }
  int laid() const { return laid_; }
  game::Tiles tiles(int pile) const;

 private:
  struct Pile {
    Bits faces = 0;
    std::int16_t jokers = 0;
    std::int16_t size = 0;
    std::int16_t largest_given = 0;
  };

  void remove(Pick pick);
  bool is_valid(const Pile& pile) const;

  std::array<Pile, kRackPile + 1> piles_{};
  std::array<Bits, game::kFaces> holders_{};
  std::array<std::int8_t, game::kFaces> rack_{};
  Bits broken_ = 0;
  Bits touched_ = 0;
  int laid_ = 0;
  game::RunEnd end_;
};

}  // namespace rummi::solver
