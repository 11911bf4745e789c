#include "solver/possible_sets.hpp"

#include <algorithm>
#include <set>

#include "game/set.hpp"

namespace rummi::solver {
namespace {

using game::Tile;

class SetFinder {
 public:
  SetFinder(const game::TileCounts& tiles, int longest, RunJokers run_jokers)
      : tiles_(tiles), longest_(longest), run_jokers_(run_jokers) {}

  game::Sets find() && {
    const int jokers = tiles_[Tile::joker()];
    for (int number = game::kHighestNumber; number >= 1; --number) {
      grow_group(number, 0, jokers);
      for (int colour = 0; colour < game::kColours; ++colour)
        grow_run(static_cast<game::Colour>(colour), number, jokers);
    }
    std::ranges::stable_sort(found_, {}, [](const game::Tiles& set) { return std::ranges::count(set, Tile::joker()); });
    return std::move(found_);
  }

 private:
  void keep() {
    const bool fits = std::ssize(set_) >= game::kSmallestSet && std::ssize(set_) <= longest_;
    if (fits && seen_.emplace(set_).second) found_.push_back(set_);
  }

  /// Tries the tile itself, and then a joker in its place.
  void try_each(Tile tile, int jokers, auto go_on) {
    set_.push_back(tile);
    if (tiles_[tile] > 0) go_on(jokers);
    set_.back() = Tile::joker();
    if (jokers > 0) go_on(jokers - 1);
    set_.pop_back();
  }

  void grow_group(int number, int first_colour, int jokers) {
    keep();
    for (int colour = first_colour; colour < game::kColours; ++colour) {
      try_each(Tile(static_cast<game::Colour>(colour), number), jokers,
               [&](int left) { grow_group(number, colour + 1, left); });
    }
  }

  void grow_run(game::Colour colour, int number, int jokers, bool wasteful = false) {
    if (!wasteful || set_.size() == game::kHighestNumber) keep();
    if (number > game::kHighestNumber || std::ssize(set_) == longest_) return;
    const Tile tile(colour, number);
    const bool from_one = number == std::ssize(set_) + 1;
    try_each(tile, jokers, [&](int left) {
      const bool wastes = run_jokers_ == RunJokers::where_needed && left < jokers && tiles_[tile] > 0;
      if (!wastes || from_one) grow_run(colour, number + 1, left, wasteful || wastes);
    });
  }

  const game::TileCounts& tiles_;
  int longest_;
  RunJokers run_jokers_;
  game::Tiles set_;
  std::set<game::TileCounts> seen_;
  game::Sets found_;
};

}  // namespace

game::Sets possible_sets(const game::TileCounts& tiles, int longest, RunJokers run_jokers) {
  return SetFinder(tiles, longest, run_jokers).find();
}

}  // namespace rummi::solver
