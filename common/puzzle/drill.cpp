#include "puzzle/drill.hpp"

#include <algorithm>

#include "game/random.hpp"
#include "game/set.hpp"
#include "puzzle/measure.hpp"
#include "solver/explain.hpp"
#include "solver/move_search.hpp"
#include "solver/simplest.hpp"

namespace rummi::puzzle {
namespace {

using game::Tile;
using solver::Technique;

constexpr int kMovesToSpare = 2;
constexpr std::int64_t kStepsToRuleOut = 200'000;

/// What the positions are like that most often need a technique.
struct Recipe {
  int sets;
  /// The tiles are of so many numbers in a row, so that they have to do with each other.
  int numbers;
  int fewest_held;
  int most_held;
  int most_moves;
};

Recipe recipe_for(Technique technique) {
  if (technique == Technique::new_set) return {3, 5, 6, 7, 2};
  if (technique == Technique::rearrange) return {4, 5, 1, 3, 8};
  return {5, 8, 3, 4, 5};
}

/// Deals from what is left of the game's tiles.
class DrillDealer {
 public:
  DrillDealer(game::Random& random, const Recipe& recipe)
      : random_(random), recipe_(recipe), lowest_(1 + random.below(game::kHighestNumber - recipe.numbers + 1)) {}

  game::Position deal(bool joker) && {
    game::Position position;
    for (int tries = 0; std::ssize(position.table) < recipe_.sets && tries < 10 * recipe_.sets; ++tries) {
      game::Tiles set = random_.below(2) == 0 ? any_run() : any_group();
      if (joker && position.table.empty()) set[random_.below(set.size())] = Tile::joker();
      if (take(set)) position.table.push_back(std::move(set));
    }
    random_.shuffle(position.table);
    const int held = recipe_.fewest_held + random_.below(recipe_.most_held - recipe_.fewest_held + 1);
    while (std::ssize(position.rack) < held) {
      const game::Colour colour = any_colour();
      const Tile tile(colour, lowest_ + random_.below(recipe_.numbers));
      if (take({tile})) position.rack.push_back(tile);
    }
    std::ranges::sort(position.rack);
    return position;
  }

 private:
  game::Colour any_colour() { return static_cast<game::Colour>(random_.below(game::kColours)); }

  game::Tiles any_run() {
    const game::Colour colour = any_colour();
    const int length = game::kSmallestSet + random_.below(3);
    const int first = lowest_ + random_.below(recipe_.numbers - length + 1);
    game::Tiles run;
    for (int number = first; number < first + length; ++number) run.emplace_back(colour, number);
    return run;
  }

  game::Tiles any_group() {
    const int number = lowest_ + random_.below(recipe_.numbers);
    const int left_out = random_.below(game::kColours + 2);
    game::Tiles group;
    for (int colour = 0; colour < game::kColours; ++colour) {
      if (colour != left_out) group.emplace_back(static_cast<game::Colour>(colour), number);
    }
    return group;
  }

  bool take(const game::Tiles& tiles) {
    if (std::ranges::any_of(tiles, [this](Tile tile) { return dealt_[tile] == kCopies; })) return false;
    dealt_.add(tiles);
    return true;
  }

  static constexpr int kCopies = 2;

  game::Random& random_;
  Recipe recipe_;
  int lowest_;
  game::TileCounts dealt_;
};

/// Whether it is proved that every way out in so many moves has a step of the technique.
bool always_used(Technique technique, const game::Position& position, int most_moves) {
  const game::Table table = solver::numbered(position.table);
  solver::Work work;
  bool avoided = false;
  const auto visit = [&](const game::Sets& after) {
    const solver::WorkedPlay play = solver::explain(position, table, after);
    if (play.moves <= most_moves && std::ranges::count(play.steps, technique, &solver::PlayStep::technique) == 0)
      avoided = true;
    return avoided ? -1 : most_moves;
  };
  solver::MoveSearch search(position, solver::Purpose::going_out(position), work);
  return search.run({}, most_moves, kStepsToRuleOut, visit) && !avoided;
}

std::optional<game::Sets> solution_needing(Technique technique, const game::Position& position, int most_moves) {
  const game::TileCounts rack(position.rack);
  const game::RunEnd end = position.rules.run_end;
  if (!solver::all_fit(technique == Technique::new_set ? rack : rack + game::tiles_of(position.table), end) ||
      needs_only_adding(position) != (technique <= Technique::add))
    return std::nullopt;
  const solver::WorkedPlay play = solver::simplest_play(
      position, solver::numbered(position.table), solver::Purpose::going_out(position), {}, solver::Effort::glance);
  if (!play.fewest || play.moves > most_moves || play.hardest != technique ||
      !always_used(technique, position, play.moves + kMovesToSpare))
    return std::nullopt;
  return game::sets_of(play.steps.back().table);
}

}  // namespace

Puzzle for_technique(std::uint32_t seed, Technique technique) {
  technique = std::min(technique, Technique::rearrange);
  game::SeededRandom random(game::SeededRandom((static_cast<std::uint64_t>(technique) << 32U) + seed).bits());
  const Recipe recipe = recipe_for(technique);
  for (;;) {
    game::Position position = DrillDealer(random, recipe).deal(technique == Technique::free_joker);
    if (auto solution = solution_needing(technique, position, recipe.most_moves))
      return {std::move(position), *std::move(solution)};
  }
}

}  // namespace rummi::puzzle
