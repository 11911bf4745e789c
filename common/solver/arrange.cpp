#include "solver/arrange.hpp"

#include <algorithm>

#include "game/set.hpp"
#include "solver/choice.hpp"
#include "solver/groups.hpp"
#include "solver/memo.hpp"

namespace rummi::solver {
namespace {

using game::kColours;
using game::kHighestNumber;
using game::Tile;

constexpr int kImpossible = 1 << 28;
constexpr int kLastRunStart = 11;
/// No joker need stand there, since it could as well open that run.
constexpr int kLastOnesPlace = kHighestNumber + 1;
/// A joker that opens a run could as well close it, unless the run ends at 13; and any run of six is two of three.
constexpr int kFirstJokerStart = 9;
/// What a search costs before its first step, in steps.
constexpr int kStepsToSetUp = 100;

/// By colour, how many 1s must follow a 13.
using LastOnes = std::array<int, kColours>;

/// All that the lower numbers leave for `number` and those above it to deal with.
struct State {
  int number = 1;
  int jokers = 0;
  PackedRuns runs = 0;

  std::uint64_t key() const { return runs + (static_cast<std::uint64_t>((number * 8) + jokers) << kPackedRunsBits); }
};

/// A colour's choices: first those with no joker, and of them the one that puts most tiles into runs.
struct Choices {
  std::array<Choice, 9> list;
  int size = 0;

  const Choice* begin() const { return list.data(); }
  const Choice* end() const { return list.data() + size; }
};

struct Fact {
  /// The least loss from a state if `solved`, and otherwise a lower bound on it.
  int loss = 0;
  bool solved = false;
  /// Where it is solved, the best choice.
  std::uint8_t group_jokers = 0;
  PackedRuns runs_after = 0;
};

/// A depth-first search over the numbers 1 to 13 for the least loss, with a budget that prunes it.
class Search {
 public:
  /// The last 1s are among the tiles.
  Search(const game::TileCounts& required, const game::TileCounts& optional, const LastOnes& last_ones,
         const Weights& weights, Work& work)
      : weights_(weights),
        work_(work),
        jokers_(required[Tile::joker()] + optional[Tile::joker()]),
        optional_jokers_(optional[Tile::joker()]) {
    for (int number = 1; number <= kHighestNumber; ++number) {
      for (int colour = 0; colour < kColours; ++colour) {
        const Tile tile(static_cast<game::Colour>(colour), number);
        required_[number][colour] = required[tile];
        held_[number][colour] = required[tile] + optional[tile];
      }
    }
    for (int colour = 0; colour < kColours; ++colour) {
      held_[kLastOnesPlace][colour] = last_ones[colour];
      held_[1][colour] -= last_ones[colour];
      required_[1][colour] = std::max(0, required_[1][colour] - last_ones[colour]);
    }
    for (auto& by_jokers : floors_) by_jokers.fill(-1);
    work_.steps += kStepsToSetUp;
  }

  std::optional<Arrangement> run(int most_loss) {
    most_loss_ = std::min(most_loss, kImpossible - 1);
    const int loss = least_loss({.jokers = jokers_}, floor(1, jokers_));
    return loss > most_loss_ ? std::nullopt : std::optional(Arrangement{best_sets(), loss});
  }

 private:
  /// One state while its choices are tried.
  struct Node {
    Node(const State& from, int most, int least) : state(from), budget(most), lower_bound(least) {}

    const State& state;
    int budget;
    int lower_bound;
    Fact fact{kImpossible};
    std::array<Choices, kColours> choices;

    bool settled() const { return fact.solved && fact.loss <= lower_bound; }
  };

  /// A tight budget prunes best, so it starts near the lower bound and widens.
  int least_loss(const State& state, int lower_bound) {
    for (int slack = weights_.numbered[1]; lower_bound <= most_loss_; slack = (slack * 2) + 1) {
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
      for (int colour = 0; colour < kColours; ++colour) ideal.runs += OpenRuns{.complete = 7}.packed(colour);
      known = least_loss(trimmed(ideal), number < kHighestNumber ? floor(number + 1, jokers) : 0);
    }
    return known;
  }

  /// Forgets the complete runs that there are no tiles to lengthen, so that equivalent states are equal.
  State trimmed(const State& state) const {
    State trim{state.number, state.jokers};
    for (int colour = 0; colour < kColours; ++colour) {
      OpenRuns open = OpenRuns::of(state.runs, colour);
      open.complete = std::min(open.complete, held_[state.number][colour] + state.jokers - open.unfinished());
      trim.runs += open.packed(colour);
    }
    return trim;
  }

  /// The least loss if it is within the budget, and otherwise a lower bound that is not.
  int search(const State& state, int budget, int lower_bound) {
    const std::uint64_t key = state.key();
    const Fact known = memo_.find(key);
    if (known.solved || known.loss > budget) return known.loss;
    Node node(state, budget, std::max(lower_bound, known.loss));
    for (int colour = 0; colour < kColours; ++colour) list_choices(state, colour, node.choices[colour]);
    choose_runs<0>(node, {0, 0, 0, 0});
    memo_.put(key, node.fact);
    return node.fact.loss;
  }

  void list_choices(const State& state, int colour, Choices& choices) const {
    const int number = state.number;
    const OpenRuns open = OpenRuns::of(state.runs, colour);
    const int held = held_[number][colour];
    int most = held + state.jokers;
    if (number < kFirstJokerStart) most = std::min(most, std::max(held, open.count()));
    int least = open.unfinished();
    if (number > kLastRunStart) {
      // Each last 1 needs a run through 12 and 13, and only such a run may start at 12.
      const int ones = held_[kLastOnesPlace][colour];
      most = std::min(most, open.count() + (number < kHighestNumber ? ones : 0));
      least = std::max(least, ones);
    }
    const int most_without_joker = std::min(most, held);
    for (int rising = least; rising <= most; ++rising) {
      const int tiles = rising > held ? rising : most_without_joker + least - rising;
      const OpenRuns after = open.after(tiles);
      const int jokers = std::max(0, tiles - held);
      const int needed = jokers + std::max(0, after.unfinished() - held_[number + 1][colour]) +
                         std::max(0, after.of_one - held_[number + 2][colour]);
      const int shape = spare_shape(std::max(0, held - tiles), std::max(0, required_[number][colour] - tiles));
      // Written whether or not it counts, since a branch here is one that the processor cannot foresee.
      choices.list[choices.size] = {after.packed(colour), shape, jokers, needed};
      choices.size += needed <= state.jokers ? 1 : 0;
    }
  }

  /// A template, so that the compiler makes four nested loops of it.
  template <int Colour>
  void choose_runs(Node& node, Choice so_far) {
    if constexpr (Colour == kColours) {
      choose_groups(node, so_far);
    } else {
      for (const Choice choice : node.choices[Colour]) {
        const Choice sum = so_far + choice;
        if (sum.jokers_needed() <= node.state.jokers) choose_runs<Colour + 1>(node, sum);
        if (node.settled()) return;
      }
    }
  }

  void choose_groups(Node& node, Choice runs) {
    ++work_.steps;
    const State& state = node.state;
    for (int jokers = 0; jokers <= state.jokers - runs.jokers_needed() && !node.settled(); ++jokers) {
      const std::int8_t left_out = left_out_[runs.spare_shape()][jokers];
      if (left_out == kNoGroups) continue;
      const int lost = left_out * weights_.numbered[state.number];
      const State next{state.number + 1, state.jokers - runs.jokers() - jokers, runs.after()};
      const int total = lost + loss_after(next, node.budget - lost);
      if (total <= node.budget) {
        node.fact = {total, true, static_cast<std::uint8_t>(jokers), runs.after()};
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
    std::array<std::vector<std::size_t>, kColours> open;
    for (State state{.jokers = jokers_}; state.number <= kHighestNumber; ++state.number) {
      const Fact best = memo_.find(trimmed(state).key());
      Spare spare;
      for (int colour = 0; colour < kColours; ++colour) {
        const int tiles = OpenRuns::of(best.runs_after, colour).count();
        const int held = held_[state.number][colour];
        while (std::ssize(open[colour]) > tiles) open[colour].pop_back();
        while (std::ssize(open[colour]) < tiles) {
          open[colour].insert(open[colour].begin(), sets.size());
          sets.emplace_back().reserve(kHighestNumber);
        }
        const Tile tile(static_cast<game::Colour>(colour), state.number);
        for (int i = 0; i < tiles; ++i) sets[open[colour][i]].push_back(i < held ? tile : Tile::joker());
        state.jokers -= std::max(0, tiles - held);
        spare.tiles[colour] = std::max(0, held - tiles);
        spare.required[colour] = std::max(0, required_[state.number][colour] - tiles);
      }
      std::ranges::move(make_groups(state.number, spare, best.group_jokers), std::back_inserter(sets));
      state.jokers -= best.group_jokers;
      state.runs = best.runs_after;
    }
    for (int colour = 0; colour < kColours; ++colour) {
      for (int i = 0; i < held_[kLastOnesPlace][colour]; ++i) add_last_one(sets, open[colour][i], colour);
    }
    return sets;
  }

  static void add_last_one(game::Sets& sets, std::size_t run, int colour) {
    sets[run].emplace_back(static_cast<game::Colour>(colour), 1);
    if (sets[run].size() <= kHighestNumber) return;
    game::Tiles upper(sets[run].end() - game::kSmallestSet, sets[run].end());
    sets[run].erase(sets[run].end() - game::kSmallestSet, sets[run].end());
    sets.push_back(std::move(upper));
  }

  const Weights& weights_;
  Work& work_;
  const LeftOutTable& left_out_ = left_out_of_groups();
  int jokers_;
  int optional_jokers_;
  int most_loss_ = 0;
  /// By number and colour, with room to look two numbers past the last.
  std::array<std::array<int, kColours>, kHighestNumber + 3> held_{};
  std::array<std::array<int, kColours>, kHighestNumber + 1> required_{};
  std::array<std::array<int, kMostJokers + 1>, kHighestNumber + 1> floors_{};
  Memo<Fact> memo_;
};

/// Every choice of last 1s for which there are the 12s and 13s, or jokers to stand for them. The first is none.
std::vector<LastOnes> possible_last_ones(const game::TileCounts& tiles) {
  std::vector<std::pair<LastOnes, int>> with_jokers_left{{{}, tiles[Tile::joker()]}};
  for (int colour = 0; colour < kColours; ++colour) {
    const auto held = [&](int number) { return tiles[Tile(static_cast<game::Colour>(colour), number)]; };
    for (auto [ones, jokers] : std::vector(with_jokers_left)) {
      for (ones[colour] = 1; ones[colour] <= held(1); ++ones[colour]) {
        const int needed = std::max(0, ones[colour] - held(12)) + std::max(0, ones[colour] - held(13));
        if (needed <= jokers) with_jokers_left.emplace_back(ones, jokers - needed);
      }
    }
  }
  std::vector<LastOnes> choices;
  choices.reserve(with_jokers_left.size());
  for (const auto& [ones, jokers] : with_jokers_left) choices.push_back(ones);
  return choices;
}

}  // namespace

int Weights::of(const game::TileCounts& tiles) const {
  int sum = 0;
  for (const Tile tile : tiles.tiles()) sum += tile.is_joker() ? joker : numbered[tile.number()];
  return sum;
}

std::optional<Arrangement> arrange(const game::TileCounts& required, const game::TileCounts& optional, game::RunEnd end,
                                   const Weights& weights, int most_loss, Work& work) {
  if (end == game::RunEnd::thirteen) return Search(required, optional, {}, weights, work).run(most_loss);
  // The search goes upwards, so it must know beforehand which 1s it will need at the end.
  std::optional<Arrangement> best;
  for (const LastOnes& last_ones : possible_last_ones(required + optional)) {
    if (most_loss < 0) break;
    auto found = Search(required, optional, last_ones, weights, work).run(most_loss);
    if (!found) continue;
    most_loss = found->loss - 1;
    best = std::move(found);
  }
  return best;
}

bool all_fit(const game::TileCounts& tiles, game::RunEnd end) {
  Work work;
  return arrange(tiles, {}, end, {}, 0, work).has_value();
}

}  // namespace rummi::solver
