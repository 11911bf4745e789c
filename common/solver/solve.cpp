#include "solver/solve.hpp"

#include <algorithm>
#include <map>
#include <numeric>

#include "game/set.hpp"
#include "solver/arrange.hpp"
#include "solver/possible_sets.hpp"

namespace rummi::solver {
namespace {

using game::Refusal;
using game::Sets;
using game::TileCounts;
using game::Tiles;

/// How much work may go to a position in which the table's jokers must find lawful places.
constexpr std::int64_t kJokerSteps = 400'000;
constexpr int kStepsToListSet = 10;
/// Longer sets are two shorter ones.
constexpr int kLongestUnsplit = 5;

int jokers_in(const Tiles& set) { return static_cast<int>(std::ranges::count(set, game::Tile::joker())); }

/// Some sets that are decided, and the tiles that are still to be arranged.
struct Partial {
  Sets fixed;
  TileCounts required;
  TileCounts optional;

  /// With one more set, made of required tiles as far as they go.
  Partial with(const Tiles& set) const {
    Partial next{fixed, required - TileCounts(set), optional - (TileCounts(set) - required)};
    next.fixed.push_back(set);
    return next;
  }

  Partial with_own(const Tiles& set) const {
    Partial next{fixed, required, optional - TileCounts(set)};
    next.fixed.push_back(set);
    return next;
  }
};

/// Branch and bound. `arrange` gives the best table with no regard to the opening or to where jokers may sit; where
/// the judge refuses that table, each set that could put it right is fixed in turn, and the rest arranged again.
class PlaySearch {
 public:
  PlaySearch(const game::Position& position, Goal goal)
      : position_(position),
        weights_(weights_for(goal, position.rules)),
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
    auto arranged = arrange(partial.required, partial.optional, weights_, best_loss_ - 1, work_);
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
      const int total = std::min(worth + game::opening_worth(set, rules.opening_joker), rules.opening_points);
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
    opening_sets_ = possible_sets(rack, one ? game::kHighestNumber : kLongestUnsplit,
                                  one && !jokers_are_bound_ ? RunJokers::where_needed : RunJokers::anywhere);
  }

  /// Whether to stop looking among plays that lose at least this much: one is found, or the work has run out.
  bool settled(int least_loss) {
    if (best_loss_ <= least_loss) return true;
    if (!jokers_are_bound_ || work_.steps < kJokerSteps) return false;
    least_unproven_loss_ = std::min(least_unproven_loss_, least_loss);
    return true;
  }

  /// A bound from the rack alone, which is far quicker to arrange than the table.
  bool may_be_worth(const TileCounts& rack, int points) {
    if (points <= 0) return true;
    Weights worth{.joker = position_.rules.opening_joker == game::OpeningJoker::face ? game::kHighestNumber : 0};
    std::iota(worth.numbered.begin(), worth.numbered.end(), 0);
    return worth.of(rack) >= points && arrange({}, rack, worth, worth.of(rack) - points, work_).has_value();
  }

  void place_jokers(const Partial& partial, int loss) {
    // Jokers that stay where they are always sit lawfully.
    Partial untouched = partial;
    for (const Tiles& set : position_.table) {
      if (jokers_in(set) > 0) untouched = untouched.with(set);
    }
    attempt(untouched);
    seat_next_joker(partial, loss);
    least_unproven_loss_ = std::min(least_unproven_loss_, loss);
  }

  void seat_next_joker(const Partial& partial, int loss) {
    if (partial.required[game::Tile::joker()] == 0) return;
    const Sets seats = possible_sets(partial.required + partial.optional, kLongestUnsplit);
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
  bool jokers_are_bound_ = position_.rules.joker_reuse == game::JokerReuse::new_set &&
                           (position_.opened || position_.rules.play_on_after_opening) &&
                           game::tiles_of(position_.table)[game::Tile::joker()] > 0;
  Sets best_;
  int best_loss_;
  int least_unproven_loss_ = best_loss_;
  Work work_;
  Sets opening_sets_;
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

Play solve(const game::Position& position, Goal goal) { return PlaySearch(position, goal).run(); }

bool can_open(game::TileSpan rack, const game::Rules& rules) {
  return !solve({rules, false, {}, Tiles(rack.begin(), rack.end())}, Goal::tiles).laid.empty();
}

}  // namespace rummi::solver
