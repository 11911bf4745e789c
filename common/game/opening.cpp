#include "game/opening.hpp"

#include <algorithm>
#include <map>

namespace rummi::game {
namespace {

struct OwnSet {
  TileCounts tiles;
  int worth;
};

/// The draft's sets that were not on the table. Of two equal sets, one may be old and the other new.
Sets new_sets(const Sets& table, const Sets& draft) {
  std::vector<TileCounts> old_sets(table.begin(), table.end());
  Sets added;
  for (const Tiles& set : draft) {
    const auto old_set = std::ranges::find(old_sets, TileCounts(set));
    if (old_set == old_sets.end()) {
      added.push_back(set);
    } else {
      old_sets.erase(old_set);
    }
  }
  return added;
}

/// The most that some of the sets are worth together, where no laid tile may serve two of them.
int best_total(const std::vector<OwnSet>& sets, const TileCounts& laid, int enough) {
  // Only totals short of `enough` are built on, and equal remainders are merged, which keeps the map small.
  std::map<TileCounts, int> total_by_remainder{{laid, 0}};
  int best = 0;
  for (const OwnSet& set : sets) {
    std::vector<OwnSet> grown;
    for (const auto& [remainder, total] : total_by_remainder) {
      if (remainder.holds(set.tiles)) grown.push_back({remainder - set.tiles, total + set.worth});
    }
    for (const auto& [remainder, total] : grown) {
      best = std::max(best, total);
      if (best >= enough) return best;
      int& known = total_by_remainder[remainder];
      known = std::max(known, total);
    }
  }
  return best;
}

}  // namespace

bool touches_table(const Sets& table, const Sets& draft) {
  return new_sets(table, draft).size() + table.size() != draft.size();
}

int opening_total(const Position& position, const Sets& draft, SetWorth worth) {
  const Rules& rules = position.rules;
  const TileCounts laid = tiles_of(draft) - tiles_of(position.table);
  std::vector<OwnSet> own;
  TileCounts all_own;
  int sum = 0;
  for (const Tiles& set : rules.play_on_after_opening ? draft : new_sets(position.table, draft)) {
    if (!is_set(set, rules.run_end) || !laid.holds(TileCounts(set))) continue;
    own.push_back({TileCounts(set), worth(set, rules)});
    all_own.add(set);
    sum += own.back().worth;
  }
  if (own.empty()) return 0;
  std::ranges::sort(own, std::greater{}, &OwnSet::worth);
  if (rules.opening_sets == OpeningSets::one) return own.front().worth;
  return laid.holds(all_own) ? sum : best_total(own, laid, rules.opening_points);
}

}  // namespace rummi::game
