#include "game/table.hpp"

#include <algorithm>
#include <tuple>

namespace rummi::game {
namespace {

const TableSet* find_set(const Table& table, SetId id) {
  const auto found = std::ranges::find(table, id, &TableSet::id);
  return found == table.end() ? nullptr : &*found;
}

struct Likeness {
  bool same;
  int shared;
  std::size_t old_set;
  std::size_t new_set;
};

std::vector<Likeness> most_alike_first(const Table& before, const Sets& after) {
  const std::vector<TileCounts> new_sets(after.begin(), after.end());
  std::vector<Likeness> pairs;
  for (std::size_t i = 0; i < before.size(); ++i) {
    const TileCounts old_set(before[i].tiles);
    for (std::size_t j = 0; j < after.size(); ++j) {
      const int shared = old_set.size() - (old_set - new_sets[j]).size();
      if (shared > 0) pairs.push_back({old_set == new_sets[j], shared, i, j});
    }
  }
  std::ranges::stable_sort(pairs, std::greater{},
                           [](const Likeness& pair) { return std::tuple(pair.same, pair.shared); });
  return pairs;
}

}  // namespace

TileCounts tiles_of(const Sets& sets) {
  TileCounts counts;
  for (const Tiles& set : sets) counts.add(set);
  return counts;
}

Sets sets_of(const Table& table) {
  Sets sets;
  sets.reserve(table.size());
  for (const TableSet& set : table) sets.push_back(set.tiles);
  return sets;
}

Table changed(Table table, const TableChange& change) {
  for (const TableSet& set : change.sets) {
    auto place = std::ranges::lower_bound(table, set.id, {}, &TableSet::id);
    if (place != table.end() && place->id == set.id) place = table.erase(place);
    if (!set.tiles.empty()) table.insert(place, set);
  }
  return table;
}

TableChange change_between(const Table& before, const Table& after) {
  TableChange change;
  for (const TableSet& set : before) {
    if (find_set(after, set.id) == nullptr) change.sets.push_back({set.id, {}});
  }
  for (const TableSet& set : after) {
    const TableSet* old_set = find_set(before, set.id);
    if (old_set == nullptr || *old_set != set) change.sets.push_back(set);
  }
  return change;
}

TableChange change_to(const Table& before, const Sets& after) {
  Table table;
  std::vector<bool> named(after.size());
  for (const Likeness& pair : most_alike_first(before, after)) {
    const TableSet& old_set = before[pair.old_set];
    if (named[pair.new_set] || find_set(table, old_set.id) != nullptr) continue;
    named[pair.new_set] = true;
    table.push_back({old_set.id, pair.same ? old_set.tiles : after[pair.new_set]});
  }
  int id = 0;
  for (std::size_t j = 0; j < after.size(); ++j) {
    if (named[j]) continue;
    while (find_set(before, static_cast<SetId>(id)) != nullptr) ++id;
    table.push_back({static_cast<SetId>(id++), after[j]});
  }
  return change_between(before, table);
}

}  // namespace rummi::game
