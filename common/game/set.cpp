#include "game/set.hpp"

#include <algorithm>
#include <bit>

namespace rummi::game {
namespace {

/// The numbered tiles of a would-be set, as bit masks of their colours and numbers.
struct Census {
  Census(TileSpan tiles, RunEnd end) : size(static_cast<int>(tiles.size())), places_end(last_place(end)) {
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
  /// Whether it has a 1 that can be read as following the 13. That reading is never worth less than any other.
  bool ends_in_one() const {
    const unsigned too_low = (1U << static_cast<unsigned>(std::max(0, places_end - size + 1))) - 1;
    return places_end > kHighestNumber && lowest() == 1 && size <= kHighestNumber && (numbers & too_low) == 1U << 1U;
  }
  bool jokers_fill_gaps() const { return highest() - lowest() < size || ends_in_one(); }

  bool group() const { return size >= kSmallestSet && size <= kColours && one_number() && colours_differ(); }
  bool run() const {
    return size >= kSmallestSet && size <= kHighestNumber && one_colour() && numbers_differ() && jokers_fill_gaps();
  }

  int highest_start() const {
    return ends_in_one() ? places_end - size + 1 : std::min(lowest(), kHighestNumber - size + 1);
  }
  int run_worth(int start) const {
    const int last = start + size - 1;
    return (size * (start + last) / 2) - (last - number_in(last));
  }
  int best_run_worth() const { return run() ? run_worth(highest_start()) : 0; }
  int group_worth() const { return group() ? size * highest() : 0; }

  int size;
  int places_end;
  int numbered = 0;
  int sum = 0;
  unsigned colours = 0;
  unsigned numbers = 0;
};

}  // namespace

bool is_group(TileSpan tiles) { return Census(tiles, {}).group(); }
bool is_run(TileSpan tiles, RunEnd end) { return Census(tiles, end).run(); }

bool is_set(TileSpan tiles, RunEnd end) {
  const Census census(tiles, end);
  return census.group() || census.run();
}

std::optional<Flaw> flaw(TileSpan tiles, RunEnd end) {
  const Census census(tiles, end);
  if (census.group() || census.run()) return std::nullopt;
  if (!census.one_number() && !census.one_colour()) return Flaw::mixed;
  if (census.one_number() && !census.colours_differ()) return Flaw::repeated_colour;
  if (!census.one_number() && !census.numbers_differ()) return Flaw::repeated_number;
  if (!census.jokers_fill_gaps()) return Flaw::gap;
  return census.size < kSmallestSet ? Flaw::too_short : Flaw::too_long;
}

std::optional<int> run_start(TileSpan tiles, RunEnd end) {
  const Census census(tiles, end);
  const auto first = std::ranges::find_if_not(tiles, &Tile::is_joker);
  int start = first == tiles.end() ? census.highest_start() : first->number() - static_cast<int>(first - tiles.begin());
  if (start < 1 && census.ends_in_one()) start = census.highest_start();
  if (!census.one_colour() || census.size > kHighestNumber || start < 1 || start + census.size - 1 > last_place(end))
    return std::nullopt;
  for (int i = 0; i < census.size; ++i) {
    if (!tiles[i].is_joker() && tiles[i].number() != number_in(start + i)) return std::nullopt;
  }
  return start;
}

bool reads_as_set(TileSpan tiles, RunEnd end) {
  return is_group(tiles) || (is_run(tiles, end) && run_start(tiles, end));
}

Tiles best_order(TileSpan set, RunEnd end) {
  const Census census(set, end);
  if (census.group_worth() >= census.best_run_worth()) return TileCounts(set).tiles();
  Tiles ordered(set.size(), Tile::joker());
  for (const Tile tile : set) {
    if (tile.is_joker()) continue;
    const int place = tile.number() == 1 && census.ends_in_one() ? last_place(end) : tile.number();
    ordered[place - census.highest_start()] = tile;
  }
  return ordered;
}

Tiles shown_order(TileSpan set, RunEnd end) {
  return reads_as_set(set, end) ? Tiles(set.begin(), set.end()) : best_order(set, end);
}

int opening_worth(TileSpan set, const Rules& rules) {
  const Census census(set, rules.run_end);
  return rules.opening_joker == OpeningJoker::zero ? census.sum
                                                   : std::max(census.group_worth(), census.best_run_worth());
}

int opening_worth_as_laid(TileSpan set, const Rules& rules) {
  const Census census(set, rules.run_end);
  if (rules.opening_joker == OpeningJoker::zero) return census.sum;
  const auto start = run_start(set, rules.run_end);
  return std::max(census.group_worth(), start ? census.run_worth(*start) : 0);
}

}  // namespace rummi::game
