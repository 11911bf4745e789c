#include "solver/solve.hpp"

#include <algorithm>
#include <map>
#include <numeric>

#include "game/set.hpp"
#include "solver/arrange.hpp"
#include "solver/locked_sets.hpp"
#include "solver/partial.hpp"
#include "solver/possible_sets.hpp"

namespace rummi::solver {
namespace {

using game::Refusal;
using game::Sets;
using game::TileCounts;
using game::Tiles;

/// How much work may go to a position in which the table's jokers must find lawful places, or each search is many.
constexpr std::int64_t kJokerSteps = 400'000;
/// Locks leave more to rule out. Only a position of a usual size gets this many, since a larger one's steps are slower.
constexpr std::int64_t kLockSteps = 1'200'000;
constexpr int kLargestUsualRack = 30;
constexpr int kLargestUsualTable = 100;
constexpr int kStepsToListSet = 10;
/// Longer sets are two shorter ones.
constexpr int kLongestUnsplit = 5;

bool binds_jokers(const game::Position& position) {
  const game::Rules& rules = position.rules;
  return (rules.joker_reuse == game::JokerReuse::new_set || rules.joker_sets == game::JokerSets::locked) &&
         (position.opened || rules.play_on_after_opening) && game::tiles_of(position.table)[game::Tile::joker()] > 0;
}

std::int64_t steps_allowed(const game::Position& position) {
  const bool more = position.rules.joker_sets == game::JokerSets::locked &&
                    std::ssize(position.rack) <= kLargestUsualRack &&
                    game::tiles_of(position.table).size() <= kLargestUsualTable;
  return more ? kLockSteps : kJokerSteps;
}

/// Branch and bound. `arrange` gives the best table with no regard to the opening or to where jokers may sit; where
/// the judge refuses that table, each set that could put it right is fixed in turn, and the rest arranged again.
class PlaySearch {
 public:
  PlaySearch(const game::Position& position, Goal goal, std::int64_t most_steps)
      : position_(position),
        weights_(weights_for(goal, position.rules)),
        most_steps_(most_steps),
        best_(position.table),
        best_loss_(weights_.of(TileCounts(position.rack))) {}

  Play run() && {
    const TileCounts table = game::tiles_of(position_.table);
    Partial start{{}, table, TileCounts(position_.rack)};
    if (!position_.opened && !position_.rules.play_on_after_opening) start = {position_.table, {}, start.optional};
    explore_opening(start, 0, 0);
    Tiles laid = (game::tiles_of(best_) - table).tiles();
    return {std::move(laid), std::move(best_), best_loss_ <= least_unproven_loss_};
  }

 private:
  struct Refused {
    Refusal reason;
    /// No legal way to finish the partial loses less.
    int loss;
  };

  /// Nothing where the partial needs no more thought: its best is legal, or no better than what we have.
  std::optional<Refused> attempt(const Partial& partial) {
    auto arranged = arrange(partial.required, partial.optional, end_, weights_, best_loss_ - 1, work_);
    if (!arranged) return std::nullopt;
    Sets draft = partial.fixed;
    std::ranges::move(arranged->sets, std::back_inserter(draft));
    if (const auto refusal = game::judge(position_, draft)) return Refused{*refusal, arranged->loss};
    best_ = std::move(draft);
    best_loss_ = arranged->loss;
    return std::nullopt;
  }

  /// `worth` is that of the opening sets fixed so far; the next is the `first` of the possible ones or a later one.
  void explore_opening(const Partial& partial, int worth, std::size_t first) {
    const game::Rules& rules = position_.rules;
    if (!position_.opened && !may_be_worth(partial.optional, rules.opening_points - worth)) return;
    const auto refused = attempt(partial);
    if (!refused) return;
    if (position_.opened || worth >= rules.opening_points) {
      place_jokers(partial, refused->loss);
      return;
    }
    const bool one = rules.opening_sets == game::OpeningSets::one;
    if (opening_sets_.empty()) list_opening_sets(partial.optional);
    for (std::size_t i = first; i < opening_sets_.size() && !settled(refused->loss); ++i) {
      const Tiles& set = opening_sets_[i];
      const int total = std::min(worth + game::opening_worth(set, rules), rules.opening_points);
      if (!partial.optional.holds(TileCounts(set)) || (one && total < rules.opening_points)) continue;
      const Partial next = partial.with_own(set);
      // Other sets may have come to the same tiles and worth. From there, only an earlier next set is anything new.
      const std::size_t from = total < rules.opening_points ? i : 0;
      const auto [earliest, fresh] = explored_openings_.try_emplace({next.optional, total}, from);
      if (!fresh && earliest->second <= from) continue;
      earliest->second = from;
      explore_opening(next, total, i);
    }
  }

  void list_opening_sets(const TileCounts& rack) {
    const bool one = position_.rules.opening_sets == game::OpeningSets::one;
    opening_sets_ = possible_sets(rack, end_, one ? game::kHighestNumber : kLongestUnsplit,
                                  one && !work_is_bounded_ ? RunJokers::where_needed : RunJokers::anywhere);
  }

  /// Whether to stop looking among plays that lose at least this much: one is found, or the work has run out.
  bool settled(int least_loss) {
    if (best_loss_ <= least_loss) return true;
    if (!work_is_bounded_ || work_.steps < most_steps_) return false;
    least_unproven_loss_ = std::min(least_unproven_loss_, least_loss);
    return true;
  }

  /// A bound from the rack alone, which is far quicker to arrange than the table.
  bool may_be_worth(const TileCounts& rack, int points) {
    if (points <= 0) return true;
    Weights worth{.joker = position_.rules.opening_joker == game::OpeningJoker::face ? game::kHighestNumber : 0};
    std::iota(worth.numbered.begin(), worth.numbered.end(), 0);
    return worth.of(rack) >= points && arrange({}, rack, end_, worth, worth.of(rack) - points, work_).has_value();
  }

  void place_jokers(const Partial& partial, int loss) {
    // Jokers that stay where they are always sit lawfully.
    Partial untouched = partial;
    for (const Tiles& set : position_.table) {
      if (jokers_in(set) > 0) untouched = untouched.with(set);
    }
    attempt(untouched);
    if (position_.rules.joker_sets == game::JokerSets::free) return seat_jokers(partial, loss);
    keep_next_lock(partial, 0, {}, loss);
    // A locked set might also lie within one of the opening's, which are kept short.
    if (!partial.fixed.empty()) least_unproven_loss_ = std::min(least_unproven_loss_, loss);
  }

  /// Tries each way to deal with the first locked set from `set` on. `swapped` has replaced jokers in earlier ones.
  void keep_next_lock(const Partial& partial, std::size_t set, const TileCounts& swapped, int loss) {
    while (set < position_.table.size() && jokers_in(position_.table[set]) == 0) ++set;
    if (set == position_.table.size()) return seat_jokers(partial, loss);
    for (const LockChoice& choice : choices_for(set)) {
      const TileCounts all_swapped = swapped + TileCounts(choice.swapped);
      if (!TileCounts(position_.rack).holds(all_swapped)) continue;
      const Partial base = partial.holding(game::tiles_of(position_.table) + all_swapped);
      const auto go_on = [&](const Partial& next) {
        if (const auto refused = attempt(next)) keep_next_lock(next, set + 1, all_swapped, refused->loss);
      };
      const auto has_room_for_it = [&](const Tiles& fixed) {
        return jokers_in(fixed) > jokers_in(choice.locked) && TileCounts(fixed).holds(TileCounts(choice.locked));
      };
      if (settled(loss)) return;
      if (choice.locked.empty() || std::ranges::any_of(base.fixed, has_room_for_it)) go_on(base);
      for (const Tiles& home : choice.homes) {
        if (settled(loss)) return;
        if ((base.required + base.optional).holds(TileCounts(home))) go_on(base.with(home));
      }
    }
  }

  const std::vector<LockChoice>& choices_for(std::size_t set) {
    if (lock_choices_[set].empty()) lock_choices_[set] = lock_choices(position_, set);
    return lock_choices_[set];
  }

  void seat_jokers(const Partial& partial, int loss) {
    seat_next_joker(partial, loss);
    least_unproven_loss_ = std::min(least_unproven_loss_, loss);
  }

  void seat_next_joker(const Partial& partial, int loss) {
    if (partial.required[game::Tile::joker()] == 0) return;
    const Sets seats = possible_sets(partial.required + partial.optional, end_, kLongestUnsplit);
    work_.steps += kStepsToListSet * std::ssize(seats);
    for (const Tiles& set : seats) {
      if (settled(loss)) return;
      if (jokers_in(set) == 0) continue;
      const Partial next = partial.with(set);
      if (const auto refused = attempt(next)) seat_next_joker(next, refused->loss);
    }
  }

  const game::Position& position_;
  Weights weights_;
  game::RunEnd end_ = position_.rules.run_end;
  bool work_is_bounded_ = end_ == game::RunEnd::one || binds_jokers(position_);
  std::int64_t most_steps_;
  Sets best_;
  int best_loss_;
  int least_unproven_loss_ = best_loss_;
  Work work_;
  Sets opening_sets_;
  /// By the table's sets, once they are needed.
  std::vector<std::vector<LockChoice>> lock_choices_{
      position_.rules.joker_sets == game::JokerSets::locked ? position_.table.size() : 0};
  std::map<std::pair<TileCounts, int>, std::size_t> explored_openings_;
};

}  // namespace

Weights weights_for(Goal goal, const game::Rules& rules) {
  Weights weights;
  weights.numbered.fill(1);
  weights.joker = 1;
  if (goal == Goal::tiles) return weights;
  // A joker that is worth no points must still count as a play, so every point outweighs all the jokers together.
  constexpr int kPoint = 5;
  for (int number = 1; number <= game::kHighestNumber; ++number) weights.numbered[number] = number * kPoint;
  weights.joker = std::max(1, rules.joker_penalty * kPoint);
  return weights;
}

Play solve(const game::Position& position, Goal goal) { return solve_within(steps_allowed(position), position, goal); }

Play solve_within(std::int64_t steps, const game::Position& position, Goal goal) {
  return PlaySearch(position, goal, steps).run();
}

bool has_no_play(const game::Position& position) {
  const Play best = solve(position, Goal::tiles);
  return best.laid.empty() && best.exact;
}

bool can_open(game::TileSpan rack, const game::Rules& rules) {
  return !solve({rules, false, {}, Tiles(rack.begin(), rack.end())}, Goal::tiles).laid.empty();
}

}  // namespace rummi::solver
