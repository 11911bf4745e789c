#include "solver/tidy.hpp"

#include <algorithm>
#include <iterator>

#include "solver/partial.hpp"

namespace rummi::solver {
namespace {

using game::Sets;
using game::TileCounts;
using game::Tiles;

constexpr std::int64_t kTidySteps = 40'000;

/// Decides for each old set in turn whether it stays. Keeping is tried first, so the first answer is the greedy one,
/// and whatever work is left goes to bettering it.
class TidySearch {
 public:
  TidySearch(const game::Position& position, Goal goal, const Play& play)
      : position_(position),
        weights_(weights_for(goal, position.rules)),
        table_(game::tiles_of(position.table)),
        rack_(position.rack),
        loss_(weights_.of(rack_ - TileCounts(play.laid))),
        first_(play.after),
        best_(play.after) {}

  Sets run() && {
    // The sets that no equally good play leaves alone are seldom many, and would be tried again in every branch.
    for (const Tiles& set : position_.table) {
      if (keep(set, {}, first_)) candidates_.push_back(set);
    }
    explore(0, {}, first_);
    return std::move(best_);
  }

 private:
  /// `kept` and `rest` together are a legal play that is good enough. Gives the rest once `set` is kept too.
  std::optional<Sets> keep(const Tiles& set, Sets kept, Sets rest) {
    const auto same =
        std::ranges::find_if(rest, [&](const Tiles& other) { return std::ranges::is_permutation(set, other); });
    if (same != rest.end()) {
      rest.erase(same);
      return rest;
    }
    if (work_.steps > kTidySteps) return std::nullopt;
    kept.push_back(set);
    auto others = complete(kept, {});
    if (others || position_.rules.joker_sets == game::JokerSets::free) return others;
    // An arrangement that is made afresh is apt to break a lock, so the jokers stay where the play has them.
    std::erase_if(rest, [](const Tiles& other) { return jokers_in(other) == 0; });
    return rest.empty() ? std::nullopt : complete(std::move(kept), std::move(rest));
  }

  /// `given` and more sets, which make a play with `kept` that is legal and good enough.
  std::optional<Sets> complete(Sets kept, Sets given) {
    const TileCounts used = game::tiles_of(kept) + game::tiles_of(given);
    if (!(table_ + rack_).holds(used)) return std::nullopt;
    auto arranged = arrange(table_ - used, rack_ - (used - table_), position_.rules.run_end, weights_, loss_, work_);
    if (!arranged) return std::nullopt;
    std::ranges::move(arranged->sets, std::back_inserter(given));
    kept.insert(kept.end(), given.begin(), given.end());
    return game::judge(position_, kept) ? std::nullopt : std::optional(std::move(given));
  }

  void explore(std::size_t next, Sets kept, const Sets& rest) {
    const auto most = std::ssize(kept) + std::ssize(candidates_) - static_cast<std::ptrdiff_t>(next);
    if (most <= most_kept_ || (most_kept_ >= 0 && work_.steps > kTidySteps)) return;
    work_.steps += std::ssize(position_.table);
    if (next == candidates_.size()) {
      most_kept_ = most;
      best_ = std::move(kept);
      best_.insert(best_.end(), rest.begin(), rest.end());
      return;
    }
    if (const auto others = keep(candidates_[next], kept, rest)) {
      Sets more = kept;
      more.push_back(candidates_[next]);
      explore(next + 1, std::move(more), *others);
    }
    explore(next + 1, std::move(kept), rest);
  }

  const game::Position& position_;
  Weights weights_;
  TileCounts table_;
  TileCounts rack_;
  int loss_;
  const Sets& first_;
  Sets candidates_;
  Sets best_;
  std::ptrdiff_t most_kept_ = -1;
  Work work_;
};

}  // namespace

Play tidy(const game::Position& position, Goal goal, Play play) {
  if (play.laid.empty()) return play;
  play.after = TidySearch(position, goal, play).run();
  play.laid = (game::tiles_of(play.after) - game::tiles_of(position.table)).tiles();
  return play;
}

}  // namespace rummi::solver
