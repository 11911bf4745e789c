#include "solver/possible_sets.hpp"

#include <algorithm>
#include <set>

#include "game/set.hpp"

namespace rummi::solver {
namespace {

using game::Tile;

class SetFinder {
 public:
  SetFinder(const game::TileCounts& core, const game::TileCounts& tiles, game::RunEnd end, int longest,
            RunJokers run_jokers)
      : core_(core), tiles_(tiles), end_(end), longest_(longest), run_jokers_(run_jokers) {}

  game::Sets find() && {
    const int jokers = tiles_[Tile::joker()];
    for (int number = game::kHighestNumber; number >= 1; --number) {
      grow_group(number, 0, jokers);
      for (int colour = 0; colour < game::kColours; ++colour) {
        if (may_start_run(static_cast<game::Colour>(colour), number))
          grow_run(static_cast<game::Colour>(colour), number, jokers);
      }
    }
    std::ranges::stable_sort(found_, {}, [](const game::Tiles& set) { return std::ranges::count(set, Tile::joker()); });
    return std::move(found_);
  }

 private:
  bool may_start_run(game::Colour colour, int number) const {
    return std::ranges::all_of(core_.tiles(), [&](Tile tile) {
      return tile.is_joker() || (tile.colour() == colour &&
                                 (tile.number() >= number || tile.number() == game::number_in(game::last_place(end_))));
    });
  }

  void keep() {
    const bool fits = std::ssize(set_) >= game::kSmallestSet && std::ssize(set_) <= longest_;
    if (fits && game::TileCounts(set_).holds(core_) && seen_.emplace(set_).second) found_.push_back(set_);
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

  void grow_run(game::Colour colour, int place, int jokers, bool wasteful = false) {
    if (!wasteful || set_.size() == game::kHighestNumber) keep();
    if (place > game::last_place(end_) || std::ssize(set_) == longest_) return;
    const Tile tile(colour, game::number_in(place));
    const bool from_one = place == std::ssize(set_) + 1;
    try_each(tile, jokers, [&](int left) {
      // A joker is worth more at the run's start than as a last 1, and never stands for a tile of the core.
      if (left < jokers && (place > game::kHighestNumber || core_[tile] > 0)) return;
      const bool wastes = run_jokers_ == RunJokers::where_needed && left < jokers && tiles_[tile] > 0;
      if (!wastes || from_one) grow_run(colour, place + 1, left, wasteful || wastes);
    });
  }

  const game::TileCounts& core_;
  const game::TileCounts& tiles_;
  game::RunEnd end_;
  int longest_;
  RunJokers run_jokers_;
  game::Tiles set_;
  std::set<game::TileCounts> seen_;
  game::Sets found_;
};

}  // namespace

game::Sets possible_sets(const game::TileCounts& tiles, game::RunEnd end, int longest, RunJokers run_jokers) {
  return SetFinder({}, tiles, end, longest, run_jokers).find();
}

game::Sets sets_around(const game::TileCounts& core, const game::TileCounts& tiles, game::RunEnd end) {
  return SetFinder(core, tiles, end, game::kHighestNumber, RunJokers::anywhere).find();
}

}  // namespace rummi::solver
