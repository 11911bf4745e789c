#include "solver/arrange.hpp"

#include <algorithm>
#include <deque>

#include "solver/groups.hpp"
#include "solver/memo.hpp"
#include "solver/open_runs.hpp"

namespace rummi::solver {
namespace {

using game::kColours;
using game::kHighestNumber;
using game::Tile;

constexpr int kImpossible = 1 << 28;
constexpr int kMostJokers = 4;
constexpr int kLastRunStart = 11;
/// A joker that opens a run could as well close it, unless the run ends at 13; and any run of six is two of three.
constexpr int kFirstJokerStart = 9;

/// All that the lower numbers leave for `number` and those above it to deal with.
struct State {
  int number = 1;
  int jokers = 0;
  std::array<OpenRuns, kColours> runs{};

  std::uint64_t key() const {
    std::uint64_t key = (number * 8) + jokers;
    for (const OpenRuns& open : runs) key = (key * 512) + open.key();
    return key;
  }
};

/// What is done with one number. The groups follow from it.
struct Choice {
  /// By colour, jokers included.
  std::array<std::uint8_t, kColours> in_runs{};
  std::uint8_t group_jokers = 0;
};

struct Fact {
  /// The least loss from a state if `solved`, and otherwise a lower bound on it.
  int loss = 0;
  Choice best;
  bool solved = false;
};

/// A depth-first search over the numbers 1 to 13 for the least loss, with a budget that prunes it.
class Search {
 public:
  Search(const game::TileCounts& required, const game::TileCounts& optional, const Weights& weights)
      : weights_(weights),
        jokers_(required[Tile::joker()] + optional[Tile::joker()]),
        optional_jokers_(optional[Tile::joker()]) {
    for (int number = 1; number <= kHighestNumber; ++number) {
      for (int colour = 0; colour < kColours; ++colour) {
        const Tile tile(static_cast<game::Colour>(colour), number);
        required_[number][colour] = required[tile];
        held_[number][colour] = required[tile] + optional[tile];
      }
    }
    for (auto& by_jokers : floors_) by_jokers.fill(-1);
  }

  std::optional<Arrangement> run(int most_loss) {
    most_loss_ = std::min(most_loss, kImpossible - 1);
    const int loss = least_loss({.jokers = jokers_}, floor(1, jokers_));
    return loss > most_loss_ ? std::nullopt : std::optional(Arrangement{best_sets(), loss});
  }

 private:
  /// One state while its choices are tried.
  struct Node {
    const State& state;
    int budget;
    int lower_bound;
    Fact fact{kImpossible};
    Choice choice;
    State next;
    Spare spare;

    bool settled() const { return fact.solved && fact.loss <= lower_bound; }
  };

  /// A tight budget prunes best, so it starts at the lower bound and widens.
  int least_loss(const State& state, int lower_bound) {
    for (int slack = 0; lower_bound <= most_loss_; slack = (slack * 2) + weights_.numbered[1]) {
      const int budget = std::min(lower_bound + slack, most_loss_);
      lower_bound = search(state, budget, lower_bound);
      if (lower_bound <= budget) break;
    }
    return lower_bound;
  }

  /// The least loss from `number` on if the lower numbers had left every run that could help: no state does better.
  int floor(int number, int jokers) {
    int& known = floors_[number][jokers];
    if (known < 0) {
      State ideal{number, jokers};
      ideal.runs.fill({.complete = 7});
      known = least_loss(trimmed(ideal), number < kHighestNumber ? floor(number + 1, jokers) : 0);
    }
    return known;
  }

  /// Forgets the complete runs that there are no tiles to lengthen, so that equivalent states are equal.
  State trimmed(State state) const {
    for (int colour = 0; colour < kColours; ++colour) {
      OpenRuns& open = state.runs[colour];
      const int usable = held_[state.number][colour] + state.jokers - open.unfinished();
      open.complete = static_cast<std::uint8_t>(std::min<int>(open.complete, usable));
    }
    return state;
  }

  /// The least loss if it is within the budget, and otherwise a lower bound that is not.
  int search(const State& state, int budget, int lower_bound) {
    const std::uint64_t key = state.key();
    const Fact known = memo_.find(key);
    if (known.solved || known.loss > budget) return known.loss;
    Node node{state, budget, std::max(lower_bound, known.loss)};
    node.next.number = state.number + 1;
    choose_runs(node, 0, state.jokers, 0);
    memo_.put(key, node.fact);
    return node.fact.loss;
  }

  /// `promised` jokers are needed by the next two numbers to finish the runs chosen so far.
  void choose_runs(Node& node, int colour, int jokers, int promised) {
    if (colour == kColours) {
      choose_groups(node, jokers, promised);
      return;
    }
    const int number = node.state.number;
    const OpenRuns open = node.state.runs[colour];
    const int held = held_[number][colour];
    const auto attempt = [&](int tiles) {
      const OpenRuns after = open.after(tiles);
      const int left = jokers - std::max(0, tiles - held);
      const int needed = promised + std::max(0, after.unfinished() - held_[number + 1][colour]) +
                         std::max(0, after.of_one - held_[number + 2][colour]);
      if (needed > left) return;
      node.choice.in_runs[colour] = static_cast<std::uint8_t>(tiles);
      node.next.runs[colour] = after;
      node.spare.tiles[colour] = std::max(0, held - tiles);
      node.spare.required[colour] = std::max(0, required_[number][colour] - tiles);
      choose_runs(node, colour + 1, left, needed);
    };

    int most = held + jokers - promised;
    if (number < kFirstJokerStart) most = std::min(most, std::max(held, open.count()));
    if (number > kLastRunStart) most = std::min(most, open.count());
    for (int tiles = std::min(most, held); tiles >= open.unfinished() && !node.settled(); --tiles) attempt(tiles);
    for (int tiles = std::max(held + 1, open.unfinished()); tiles <= most && !node.settled(); ++tiles) attempt(tiles);
  }

  void choose_groups(Node& node, int jokers, int promised) {
    const int spare = node.spare.tiles[0] + node.spare.tiles[1] + node.spare.tiles[2] + node.spare.tiles[3];
    for (int used = 0; used <= jokers - promised && !node.settled(); ++used) {
      const auto grouping = best_grouping(node.spare, used);
      if (!grouping) continue;
      const int lost = (spare - grouping->tiles) * weights_.numbered[node.state.number];
      node.next.jokers = jokers - used;
      const int total = lost + loss_after(node.next, node.budget - lost);
      if (total <= node.budget) {
        node.choice.group_jokers = static_cast<std::uint8_t>(used);
        node.fact = {total, node.choice, true};
        node.budget = total - 1;
      } else if (!node.fact.solved) {
        node.fact.loss = std::min(node.fact.loss, total);
      }
    }
  }

  int loss_after(const State& next, int budget) {
    if (next.number > kHighestNumber)
      return next.jokers > optional_jokers_ ? kImpossible : next.jokers * weights_.joker;
    const int lower_bound = floor(next.number, next.jokers);
    return lower_bound > budget ? lower_bound : search(trimmed(next), budget, lower_bound);
  }

  /// Follows the best choices from the start, laying tiles as they say.
  game::Sets best_sets() const {
    game::Sets sets;
    // Each colour's open runs, shortest first: the order in which `OpenRuns::after` gives them tiles.
    std::array<std::deque<std::size_t>, kColours> open;
    for (State state{.jokers = jokers_}; state.number <= kHighestNumber; ++state.number) {
      const Choice choice = memo_.find(trimmed(state).key()).best;
      Spare spare;
      for (int colour = 0; colour < kColours; ++colour) {
        const int tiles = choice.in_runs[colour];
        const int held = held_[state.number][colour];
        while (std::ssize(open[colour]) > tiles) open[colour].pop_back();
        while (std::ssize(open[colour]) < tiles) {
          open[colour].push_front(sets.size());
          sets.emplace_back();
        }
        const Tile tile(static_cast<game::Colour>(colour), state.number);
        for (int i = 0; i < tiles; ++i) sets[open[colour][i]].push_back(i < held ? tile : Tile::joker());
        state.runs[colour] = state.runs[colour].after(tiles);
        state.jokers -= std::max(0, tiles - held);
        spare.tiles[colour] = std::max(0, held - tiles);
        spare.required[colour] = std::max(0, required_[state.number][colour] - tiles);
      }
      std::ranges::move(make_groups(state.number, spare, choice.group_jokers), std::back_inserter(sets));
      state.jokers -= choice.group_jokers;
    }
    return sets;
  }

  const Weights& weights_;
  int jokers_;
  int optional_jokers_;
  int most_loss_ = 0;
  /// By number and colour, with room to look two numbers past the last.
  std::array<std::array<int, kColours>, kHighestNumber + 3> held_{};
  std::array<std::array<int, kColours>, kHighestNumber + 1> required_{};
  std::array<std::array<int, kMostJokers + 1>, kHighestNumber + 1> floors_{};
  Memo<Fact> memo_;
};

}  // namespace

int Weights::of(const game::TileCounts& tiles) const {
  int sum = 0;
  for (const Tile tile : tiles.tiles()) sum += tile.is_joker() ? joker : numbered[tile.number()];
  return sum;
}

std::optional<Arrangement> arrange(const game::TileCounts& required, const game::TileCounts& optional,
                                   const Weights& weights, int most_loss) {
  return Search(required, optional, weights).run(most_loss);
}

}  // namespace rummi::solver
