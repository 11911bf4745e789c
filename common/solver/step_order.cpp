#include "solver/step_order.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>

#include "game/joker_lock.hpp"
#include "game/joker_reuse.hpp"
#include "game/opening.hpp"
#include "game/set.hpp"

namespace rummi::solver {
namespace {

using game::Sets;

constexpr int kTriesForOneStep = 3'000;
constexpr int kStepsToTryMove = 3;

bool valid_or_gone(const game::Tiles& set, game::RunEnd end) { return set.empty() || game::is_set(set, end); }

/// The judge's verdict on valid sets, but for a play that has yet to lay a tile or to reach the opening's points.
bool rules_allow(const game::Position& position, const Sets& table) {
  const game::Rules& rules = position.rules;
  const bool locked = rules.joker_sets == game::JokerSets::locked;
  const bool reuse = rules.joker_reuse == game::JokerReuse::new_set;
  if (position.opened && !locked && !reuse) return true;
  Sets draft = table;
  std::erase(draft, game::Tiles());
  if (!position.opened && game::touches_table(position.table, draft)) return !game::judge(position, draft);
  return (!locked || game::locks_are_kept(position.table, draft, rules.run_end)) &&
         (!reuse || game::jokers_may_sit(position.table, draft));
}

/// By set, a number that is the same for those that moves link.
std::vector<int> clusters_of(const std::vector<TableMove>& moves, std::size_t sets) {
  std::vector<int> clusters(sets);
  std::iota(clusters.begin(), clusters.end(), 0);
  for (const TableMove& move : moves) {
    if (!move.from_rack()) std::ranges::replace(clusters, int{clusters[move.from]}, int{clusters[move.to]});
  }
  return clusters;
}

class StepOrder {
 public:
  StepOrder(const game::Position& position, const Sets& table, std::vector<TableMove> moves, Work& work)
      : position_(position),
        work_(work),
        table_(table),
        clusters_(clusters_of(moves, table.size())),
        pending_(std::move(moves)) {
    std::vector<int> sizes(table.size());
    for (const TableMove& move : pending_) ++sizes[clusters_[move.to]];
    // The rack's own sets come first, since an opening needs them before anything else.
    std::ranges::stable_sort(pending_, {}, [&](const TableMove& move) {
      const int cluster = clusters_[move.to];
      const bool own_set = move.from_rack() && table[move.to].empty() && sizes[cluster] == 1;
      return std::tuple(!own_set, sizes[cluster], cluster, !move.from_rack());
    });
  }

  std::vector<StepMoves> run() && {
    std::vector<StepMoves> steps;
    while (!pending_.empty()) {
      marks_.assign(pending_.size(), Mark::open);
      if (!make_smallest_step()) make_any_step();
      StepMoves later;
      steps.emplace_back();
      for (std::size_t i = 0; i < pending_.size(); ++i)
        (marks_[i] == Mark::made ? steps.back() : later).push_back(std::move(pending_[i]));
      pending_ = std::move(later);
    }
    return steps;
  }

 private:
  enum class Mark : std::uint8_t { open, made, ruled_out };

  bool make_smallest_step() {
    tries_ = 0;
    const int cluster = clusters_[pending_.front().to];
    for (int size = 1; size <= std::ssize(pending_); ++size) {
      if (try_each(size, [&](const TableMove& move) { return clusters_[move.to] == cluster; })) return true;
    }
    return false;
  }

  /// Whether one of the moves that `helps` picks, with at most `size` - 1 others, completes the step. They stay made.
  bool try_each(int size, const auto& helps) {
    std::vector<std::size_t> tried;
    for (std::size_t i = 0; i < pending_.size() && tries_ < kTriesForOneStep; ++i) {
      if (marks_[i] != Mark::open || !helps(pending_[i])) continue;
      ++tries_;
      make(i);
      if (complete(size - 1)) return true;
      pending_[i].take_back(table_);
      marks_[i] = Mark::ruled_out;
      tried.push_back(i);
    }
    for (const std::size_t i : tried) marks_[i] = Mark::open;
    return false;
  }

  bool complete(int size) {
    const std::optional<int> set = invalid_set();
    if (!set && rules_allow(position_, table_)) return true;
    return size > 0 && try_each(size, [&](const TableMove& move) { return !set || move.touches(*set); });
  }

  /// Ends at the latest with the whole play, which is legal.
  void make_any_step() {
    std::optional<int> set;
    do {
      std::size_t i = 0;
      while (i < pending_.size() && (marks_[i] == Mark::made || (set && !pending_[i].touches(*set)))) ++i;
      if (i == pending_.size()) return;
      make(i);
      set = invalid_set();
    } while (set || !rules_allow(position_, table_));
  }

  void make(std::size_t move) {
    work_.steps += kStepsToTryMove;
    pending_[move].make(table_);
    marks_[move] = Mark::made;
  }

  std::optional<int> invalid_set() const {
    for (std::size_t i = 0; i < pending_.size(); ++i) {
      if (marks_[i] != Mark::made) continue;
      for (const int set : {pending_[i].from, pending_[i].to}) {
        if (set != Part::kRack && !valid_or_gone(table_[set], position_.rules.run_end)) return set;
      }
    }
    return std::nullopt;
  }

  const game::Position& position_;
  Work& work_;
  Sets table_;
  std::vector<int> clusters_;
  std::vector<TableMove> pending_;
  std::vector<Mark> marks_;
  int tries_ = 0;
};

/// `table` is as it was before `first`, a step that only adds to a set. Gives the step that needs the added tiles to
/// swap a tile or a joker out of that set, where the steps between can do without them.
std::optional<std::size_t> swap_after(const game::Position& position, Sets table, const std::vector<StepMoves>& steps,
                                      std::size_t first) {
  const game::RunEnd end = position.rules.run_end;
  const TableMove& adding = steps[first].front();
  for (std::size_t step = first + 1; step < steps.size(); ++step) {
    const Sets before = table;
    for (const TableMove& move : steps[step]) move.make(table);
    if (valid_or_gone(table[adding.to], end) && rules_allow(position, table)) continue;
    StepMoves both = steps[step];
    if (std::ranges::find(both, adding.to, &TableMove::from) == both.end()) break;
    both.push_back(adding);
    const Technique technique = technique_of(before, both, end);
    if (technique == Technique::swap || technique == Technique::free_joker) return step;
    break;
  }
  return std::nullopt;
}

/// A swap can be made as adding and then borrowing, but a player thinks of it as one thing.
void join_swaps(const game::Position& position, Sets table, std::vector<StepMoves>& steps) {
  for (std::size_t step = 0; step < steps.size(); ++step) {
    const TableMove& move = steps[step].front();
    const auto gives = [&](const StepMoves& later) { return std::ranges::count(later, move.to, &TableMove::from) > 0; };
    if (steps[step].size() == 1 && move.from_rack() && std::ranges::any_of(steps, gives)) {
      if (const auto swap = swap_after(position, table, steps, step)) {
        steps[*swap].insert(steps[*swap].begin(), move);
        steps[step].clear();
      }
    }
    for (const TableMove& made : steps[step]) made.make(table);
  }
  std::erase_if(steps, [](const StepMoves& step) { return step.empty(); });
}

}  // namespace

std::vector<StepMoves> order_in_steps(const game::Position& position, const Sets& table, std::vector<TableMove> moves,
                                      Work& work) {
  std::vector<StepMoves> steps = StepOrder(position, table, std::move(moves), work).run();
  join_swaps(position, table, steps);
  return steps;
}

}  // namespace rummi::solver
