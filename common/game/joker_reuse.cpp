#include "game/joker_reuse.hpp"

#include <algorithm>

namespace rummi::game {
namespace {

class JokerMatching {
 public:
  JokerMatching(const Sets& table, const Sets& draft)
      : old_(table.begin(), table.end()), new_(draft.begin(), draft.end()) {
    for (std::size_t i = 0; i < old_.size(); ++i) origins_.insert(origins_.end(), old_[i][Tile::joker()], i);
    for (const TileCounts& set : new_) free_places_.push_back(set[Tile::joker()]);
  }

  /// There are at most four jokers, so trying every matching is cheap.
  bool match_from(std::size_t joker) {
    if (joker == origins_.size()) return true;
    for (std::size_t set = 0; set < new_.size(); ++set) {
      if (free_places_[set] == 0 || !may_sit(origins_[joker], new_[set])) continue;
      --free_places_[set];
      if (match_from(joker + 1)) return true;
      ++free_places_[set];
    }
    return false;
  }

 private:
  bool lengthens(const TileCounts& set, const TileCounts& old_set) const {
    const auto holds_old = [&](const TileCounts& other) { return other.holds(old_set); };
    return set.holds(old_set) && set != old_set &&
           std::ranges::count_if(new_, holds_old) <= std::ranges::count_if(old_, holds_old);
  }

  bool may_sit(std::size_t origin, const TileCounts& set) const {
    if (set.holds(old_[origin])) return true;
    const auto came_along = [&](Tile tile) { return !tile.is_joker() && old_[origin][tile] > 0; };
    for (std::size_t other = 0; other < old_.size(); ++other) {
      if (other == origin || !lengthens(set, old_[other])) continue;
      if (std::ranges::none_of((set - old_[other]).tiles(), came_along)) return false;
    }
    return true;
  }

  std::vector<TileCounts> old_;
  std::vector<TileCounts> new_;
  std::vector<std::size_t> origins_;
  std::vector<int> free_places_;
};

}  // namespace

bool jokers_may_sit(const Sets& table, const Sets& draft) { return JokerMatching(table, draft).match_from(0); }

}  // namespace rummi::game
