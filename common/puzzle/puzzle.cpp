#include "puzzle/puzzle.hpp"

#include <algorithm>

#include "game/match.hpp"
#include "game/view.hpp"
#include "puzzle/measure.hpp"
#include "puzzle/plain_player.hpp"
#include "solver/solve.hpp"

namespace rummi::puzzle {
namespace {

constexpr int kSeats = 4;
constexpr int kLargestRack = 8;
constexpr int kSmallestRack = 3;
/// So that the tiles stay large on a phone.
constexpr int kMostOnTable = 64;

std::optional<Puzzle> puzzle_in(const game::Position& position, int difficulty) {
  const auto held = static_cast<int>(position.rack.size());
  if (!position.opened || held < kSmallestRack || held > std::min(kSmallestRack + difficulty, kLargestRack))
    return std::nullopt;
  auto solution = solution_changing(difficulty, position);
  if (!solution || needs_only_adding(position)) return std::nullopt;
  return Puzzle{{{}, true, position.table, game::TileCounts(position.rack).tiles()}, *std::move(solution)};
}

/// Plays rounds until a player has such a way to go out.
Puzzle first_in_play(std::uint64_t seed, int difficulty) {
  game::SeededRandom random(game::SeededRandom(seed).bits());
  for (;;) {
    game::Match match{{}, kSeats};
    game::fold(match, game::next_deal(match, random, solver::can_open));
    while (match.in_play()) {
      const game::Seat mover = match.round.mover;
      const game::Position position = game::position_of(match.rules, game::view_of(match, mover).round, mover);
      if (game::tiles_of(position.table).size() > kMostOnTable) break;
      if (auto found = puzzle_in(position, difficulty)) return *std::move(found);
      const game::Sets after = plain_players_table(position);
      const game::Move move = after == position.table
                                  ? game::Move{}
                                  : game::Move{game::Ending::done, game::change_to(match.round.table, after)};
      game::fold(match, *game::apply(match, mover, match.turn, move));
    }
  }
}

}  // namespace

int difficulty_on(Day day) {
  constexpr int kDaysInWeek = 7;
  constexpr Day kAMonday = 4;
  return kEasiest + ((((day - kAMonday) % kDaysInWeek) + kDaysInWeek) % kDaysInWeek);
}

Puzzle of_day(Day day) { return first_in_play(static_cast<std::uint32_t>(day), difficulty_on(day)); }

Puzzle for_practice(std::uint32_t seed, int difficulty) {
  return first_in_play((std::uint64_t{1} << 32U) + seed, std::clamp(difficulty, kEasiest, kHardest));
}

bool solves(const game::Position& position, const game::Sets& draft) {
  return !game::judge(position, draft) &&
         game::tiles_of(draft) == game::tiles_of(position.table) + game::TileCounts(position.rack);
}

}  // namespace rummi::puzzle
