#include "game/set.hpp"

#include <algorithm>
#include <bit>

namespace rummi::game {
namespace {

/// The numbered tiles of a would-be set, as bit masks of their colours and numbers.
struct Census {
  explicit Census(TileSpan tiles) : size(static_cast<int>(tiles.size())) {
    for (const Tile tile : tiles) {
      if (tile.is_joker()) continue;
      ++numbered;
      sum += tile.number();
      colours |= 1U << static_cast<unsigned>(tile.colour());
      numbers |= 1U << static_cast<unsigned>(tile.number());
    }
  }

  bool one_number() const { return std::popcount(numbers) <= 1; }
  bool one_colour() const { return std::popcount(colours) <= 1; }
  bool colours_differ() const { return std::popcount(colours) == numbered; }
  bool numbers_differ() const { return std::popcount(numbers) == numbered; }
  int lowest() const { return numbered == 0 ? kHighestNumber : std::countr_zero(numbers); }
  int highest() const { return numbered == 0 ? kHighestNumber : static_cast<int>(std::bit_width(numbers)) - 1; }
  bool jokers_fill_gaps() const { return highest() - lowest() < size; }

  bool group() const { return size >= kSmallestSet && size <= kColours && one_number() && colours_differ(); }
  bool run() const {
    return size >= kSmallestSet && size <= kHighestNumber && one_colour() && numbers_differ() && jokers_fill_gaps();
  }

  int highest_start() const { return std::min(lowest(), kHighestNumber - size + 1); }
  int run_worth(int start) const { return size * (start + start + size - 1) / 2; }
  int best_run_worth() const { return run() ? run_worth(highest_start()) : 0; }
  int group_worth() const { return group() ? size * highest() : 0; }

  int size;
  int numbered = 0;
  int sum = 0;
  unsigned colours = 0;
  unsigned numbers = 0;
};

}  // namespace

bool is_group(TileSpan tiles) { return Census(tiles).group(); }
bool is_run(TileSpan tiles) { return Census(tiles).run(); }

bool is_set(TileSpan tiles) {
  const Census census(tiles);
  return census.group() || census.run();
}

std::optional<Flaw> flaw(TileSpan tiles) {
  const Census census(tiles);
  if (census.group() || census.run()) return std::nullopt;
  if (!census.one_number() && !census.one_colour()) return Flaw::mixed;
  if (census.one_number() && !census.colours_differ()) return Flaw::repeated_colour;
  if (!census.one_number() && !census.numbers_differ()) return Flaw::repeated_number;
  if (!census.jokers_fill_gaps()) return Flaw::gap;
  return census.size < kSmallestSet ? Flaw::too_short : Flaw::too_long;
}

std::optional<int> run_start(TileSpan tiles) {
  const Census census(tiles);
  const auto first = std::ranges::find_if_not(tiles, &Tile::is_joker);
  const int start =
      first == tiles.end() ? census.highest_start() : first->number() - static_cast<int>(first - tiles.begin());
  if (!census.one_colour() || start < 1 || start + census.size - 1 > kHighestNumber) return std::nullopt;
  for (int i = 0; i < census.size; ++i) {
    if (!tiles[i].is_joker() && tiles[i].number() != start + i) return std::nullopt;
  }
  return start;
}

bool reads_as_set(TileSpan tiles) { return is_group(tiles) || (is_run(tiles) && run_start(tiles)); }

Tiles best_order(TileSpan set) {
  const Census census(set);
  if (census.group_worth() >= census.best_run_worth()) return TileCounts(set).tiles();
  Tiles ordered(set.size(), Tile::joker());
  for (const Tile tile : set) {
    if (!tile.is_joker()) ordered[tile.number() - census.highest_start()] = tile;
  }
  return ordered;
}

Tiles shown_order(TileSpan set) { return reads_as_set(set) ? Tiles(set.begin(), set.end()) : best_order(set); }

int opening_worth(TileSpan set, OpeningJoker joker) {
  const Census census(set);
  return joker == OpeningJoker::zero ? census.sum : std::max(census.group_worth(), census.best_run_worth());
}

int opening_worth_as_laid(TileSpan set, OpeningJoker joker) {
  const Census census(set);
  if (joker == OpeningJoker::zero) return census.sum;
  const auto start = run_start(set);
  return std::max(census.group_worth(), start ? census.run_worth(*start) : 0);
}

}  // namespace rummi::game
