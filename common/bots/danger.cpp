#include "bots/danger.hpp"

#include <algorithm>
#include <cmath>

#include "solver/solve.hpp"

namespace rummi::bots {
namespace {

using game::TileCounts;
using game::Tiles;

constexpr int kDealsTried = 16;
/// A rival who holds more is taken to be no threat for one more lap.
constexpr int kLargestThreat = 6;
/// People lay what they can, so most of what they hold does not fit the table. The rest is new, or newly fits.
constexpr int kAnyTileOneIn = 5;
/// How much each tile that a rival is left with lessens the danger.
constexpr double kPerTileLeft = 0.3;

/// The tiles that the mover cannot see, and those of them that would not fit the table alone.
struct Unseen {
  Tiles all;
  Tiles misfits;
};

Unseen count_unseen(const game::RoundView& round, const TileCounts& table, game::RunEnd end) {
  const TileCounts box(game::all_tiles(static_cast<int>(round.rack_sizes.size())));
  Unseen unseen{(box - table - TileCounts(round.rack)).tiles()};
  std::optional<game::Tile> last;
  bool fits = false;
  for (const game::Tile tile : unseen.all) {
    if (std::exchange(last, tile) != tile) fits = solver::all_fit(table + TileCounts({&tile, 1}), end);
    if (!fits) unseen.misfits.push_back(tile);
  }
  return unseen;
}

TileCounts take_rack(Unseen& unseen, int size, game::Random& random) {
  TileCounts rack;
  for (int held = 0; held < size && !unseen.all.empty(); ++held) {
    const Tiles& source = unseen.misfits.empty() || random.below(kAnyTileOneIn) == 0 ? unseen.all : unseen.misfits;
    const game::Tile tile = source[random.below(source.size())];
    rack.add(tile);
    for (Tiles* tiles : {&unseen.all, &unseen.misfits}) {
      if (const auto copy = std::ranges::find(*tiles, tile); copy != tiles->end()) tiles->erase(copy);
    }
  }
  return rack;
}

/// The fewest tiles that any rival has left after a lap in which each lays all that they can.
int fewest_left_after_lap(const std::vector<int>& rack_sizes, TileCounts table, Unseen unseen, game::RunEnd end,
                          game::Random& random) {
  const solver::Weights each_tile = solver::weights_for(solver::Goal::tiles, {});
  int fewest = game::kMostTiles;
  solver::Work work;
  for (const int size : rack_sizes) {
    const auto play = solver::arrange(table, take_rack(unseen, size, random), end, each_tile, size, work);
    if (!play) continue;
    fewest = std::min(fewest, play->loss);
    table = game::tiles_of(play->sets);
  }
  return fewest;
}

}  // namespace

double danger(const game::RoundView& round, game::RunEnd end, game::Random& random) {
  const int seats = static_cast<int>(round.rack_sizes.size());
  std::vector<int> rack_sizes;
  for (game::Seat rival = next(round.mover, seats); rival != round.mover; rival = next(rival, seats)) {
    if (round.opened[index(rival)]) rack_sizes.push_back(round.rack_sizes[index(rival)]);
  }
  if (rack_sizes.empty() || std::ranges::min(rack_sizes) > kLargestThreat) return 0;

  const TileCounts table = game::tiles_of(game::sets_of(round.table));
  const Unseen unseen = count_unseen(round, table, end);
  double sum = 0;
  for (int deal = 0; deal < kDealsTried; ++deal) {
    sum += std::pow(kPerTileLeft, fewest_left_after_lap(rack_sizes, table, unseen, end, random));
  }
  return sum / kDealsTried;
}

}  // namespace rummi::bots
