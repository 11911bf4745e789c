#include "puzzle/measure.hpp"

#include <algorithm>

#include "game/set.hpp"
#include "solver/arrange.hpp"

namespace rummi::puzzle {
namespace {

using game::Sets;
using game::TileCounts;
using game::Tiles;

constexpr game::RunEnd kEnd = game::RunEnd::thirteen;
constexpr int kMostInDoubt = 2;

/// A table on which `loose` and `count` more of the sets of `left`, from `first` on, are arranged anew.
std::optional<Sets> loosening(int count, const TileCounts& loose, const Sets& left, std::size_t first) {
  if (count == 0) {
    solver::Work work;
    auto arranged = solver::arrange(loose, {}, kEnd, {}, 0, work);
    if (!arranged) return std::nullopt;
    arranged->sets.insert(arranged->sets.begin(), left.begin(), left.end());
    return std::move(arranged->sets);
  }
  for (std::size_t set = first; set < left.size(); ++set) {
    Sets rest = left;
    rest.erase(rest.begin() + static_cast<std::ptrdiff_t>(set));
    if (auto found = loosening(count - 1, loose + TileCounts(left[set]), rest, set)) return found;
  }
  return std::nullopt;
}

bool can_be_added(const Tiles& rack, std::span<const Tiles> table) {
  if (table.empty()) return solver::all_fit(TileCounts(rack), kEnd);
  for (unsigned chosen = 0; chosen < 1U << rack.size(); ++chosen) {
    Tiles longer = table.front();
    Tiles rest;
    for (std::size_t at = 0; at < rack.size(); ++at) ((chosen >> at) % 2 == 1 ? longer : rest).push_back(rack[at]);
    if (game::is_set(longer, kEnd) && can_be_added(rest, table.subspan(1))) return true;
  }
  return false;
}

}  // namespace

std::optional<Sets> solution_changing(int sets, const game::Position& position) {
  const TileCounts all = game::tiles_of(position.table) + TileCounts(position.rack);
  if (!solver::all_fit(all, kEnd)) return std::nullopt;
  // Every solution changes the sets without which the rest do not fit.
  TileCounts loose(position.rack);
  Sets others;
  for (const Tiles& set : position.table)
    solver::all_fit(all - TileCounts(set), kEnd) ? others.push_back(set) : loose.add(set);
  const int in_doubt = sets - static_cast<int>(position.table.size() - others.size());
  if (in_doubt < 0 || in_doubt > kMostInDoubt || (in_doubt > 0 && loosening(in_doubt - 1, loose, others, 0)))
    return std::nullopt;
  return loosening(in_doubt, loose, others, 0);
}

bool needs_only_adding(const game::Position& position) { return can_be_added(position.rack, position.table); }

}  // namespace rummi::puzzle
