#include "solver/moves.hpp"

#include <algorithm>
#include <limits>
#include <numeric>

namespace rummi::solver {
namespace {

using game::Sets;
using game::TileCounts;

constexpr int kRoutingSteps = 4'000;
constexpr int kStepsToCompareSet = 6;

/// Branch and bound over the place that each tile of a changed set comes from.
class Router {
 public:
  Router(const Sets& before, const Sets& after) {
    std::vector<TileCounts> wanted(after.begin(), after.end());
    for (int set = 0; set < std::ssize(before); ++set) {
      const TileCounts tiles(before[set]);
      if (const auto same = std::ranges::find(wanted, tiles); same != wanted.end()) {
        *same = {};
      } else {
        places_.push_back({set, tiles, std::vector<int>(after.size())});
      }
    }
    old_sets_ = static_cast<int>(places_.size());
    places_.push_back({Part::kRack, game::tiles_of(after) - game::tiles_of(before), std::vector<int>(after.size())});
    for (int set = 0; set < std::ssize(after); ++set) {
      if (!wanted[set].empty()) list_needs(set, after[set]);
    }
    std::ranges::stable_sort(needs_, {}, [](const Need& need) { return need.places.size() > 1; });
  }

  Route run(Work& work) && {
    assign(0, 0);
    work.steps += steps_ + (kStepsToCompareSet * std::ssize(places_.back().given));
    std::ranges::stable_sort(best_needs_, {}, &Need::to);
    for (const Need& need : best_needs_) {
      const int from = places_[need.place].index;
      auto part =
          std::ranges::find_if(best_.parts, [&](const Part& it) { return it.from == from && it.to == need.to; });
      if (part == best_.parts.end())
        part = best_.parts.insert(part, {from, need.to, {}, best_stayers_[need.to] == need.place});
      part->tiles.push_back(need.tile);
    }
    return std::move(best_);
  }

 private:
  static constexpr int kNone = -1;

  struct Place {
    int index;
    TileCounts left;
    /// By the sets of the new table.
    std::vector<int> given;
    int largest_part = 0;
  };

  struct Need {
    game::Tile tile;
    int to;
    /// Those that have the tile, and first those that have most of its set.
    std::vector<int> places;
    int place = kNone;
  };

  void list_needs(int to, const game::Tiles& set) {
    const auto shared = [&](int place) {
      return std::ranges::count_if(set, [&](game::Tile tile) { return places_[place].left[tile] > 0; });
    };
    for (const game::Tile tile : set) {
      Need need{tile, to};
      for (int place = 0; place < std::ssize(places_); ++place) {
        if (places_[place].left[tile] > 0) need.places.push_back(place);
      }
      if (need.places.size() > 1) std::ranges::stable_sort(need.places, std::greater{}, shared);
      needs_.push_back(std::move(need));
    }
  }

  void assign(std::size_t next, int parts) {
    if (++steps_ > kRoutingSteps || parts - old_sets_ > best_.moves) return;
    if (next == needs_.size()) return weigh(parts);
    Need& need = needs_[next];
    for (const bool new_part : {false, true}) {
      for (const int from : need.places) {
        Place& place = places_[from];
        if (place.left[need.tile] == 0 || (place.given[need.to] == 0) != new_part) continue;
        need.place = from;
        place.left.add(need.tile, -1);
        ++place.given[need.to];
        assign(next + 1, parts + (new_part ? 1 : 0));
        --place.given[need.to];
        place.left.add(need.tile);
      }
    }
  }

  void weigh(int parts) {
    steps_ += old_sets_;
    int disturbed = 0;
    std::vector<int> order(old_sets_);
    std::iota(order.begin(), order.end(), 0);
    for (const int set : order) {
      Place& place = places_[set];
      place.largest_part = std::ranges::max(place.given);
      disturbed += std::accumulate(place.given.begin(), place.given.end(), 0);
    }
    // Matching the largest first keeps the most tiles in place.
    std::ranges::stable_sort(order, std::greater{}, [this](int set) { return places_[set].largest_part; });
    stayers_.assign(places_.back().given.size(), kNone);
    for (const int set : order) {
      tried_.assign(stayers_.size(), false);
      if (!let_stay(set)) continue;
      --parts;
      disturbed -= places_[set].largest_part;
    }
    if (std::pair(parts, disturbed) >= std::pair(best_.moves, best_.disturbed)) return;
    best_ = {{}, parts, disturbed};
    best_stayers_ = stayers_;
    best_needs_.clear();
    for (const Need& need : needs_) best_needs_.push_back({need.tile, need.to, {}, need.place});
  }

  /// An augmenting path, in the matching of old sets with new sets that hold a largest part of them.
  bool let_stay(int set) {
    for (std::size_t to = 0; to < stayers_.size(); ++to) {
      if (tried_[to] || places_[set].given[to] < places_[set].largest_part) continue;
      tried_[to] = true;
      if (stayers_[to] != kNone && !let_stay(stayers_[to])) continue;
      stayers_[to] = set;
      return true;
    }
    return false;
  }

  /// The old sets that change, and last the rack.
  std::vector<Place> places_;
  int old_sets_ = 0;
  std::vector<Need> needs_;
  /// By the sets of the new table, the place whose part stays.
  std::vector<int> stayers_;
  std::vector<bool> tried_;
  Route best_{.moves = std::numeric_limits<int>::max()};
  std::vector<Need> best_needs_;
  std::vector<int> best_stayers_;
  int steps_ = 0;
};

}  // namespace

Route route_between(const Sets& before, const Sets& after, Work& work) { return Router(before, after).run(work); }

}  // namespace rummi::solver
