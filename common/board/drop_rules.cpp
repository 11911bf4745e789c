#include "board/drop_rules.hpp"

#include <algorithm>

#include "board/grouping.hpp"
#include "game/set.hpp"

namespace rummi::board {
namespace {

Pieces inserted(Pieces set, const Pieces& dropped, std::ptrdiff_t position) {
  set.insert(set.begin() + position, dropped.begin(), dropped.end());
  return set;
}

/// Where the tiles count upwards as they lie, and are not just one number and jokers.
std::optional<int> start_as_run(const Pieces& pieces, game::RunEnd end) {
  const game::Tiles tiles = faces(pieces);
  return game::is_group(tiles) ? std::nullopt : game::run_start(tiles, end);
}

/// A valid set as the table would show it. Tiles of one colour are sorted, around their jokers, valid or not.
Pieces in_order(Pieces pieces, game::RunEnd end) {
  const game::Tiles tiles = faces(pieces);
  if (game::is_set(tiles, end)) return take_as(pieces, game::shown_order(tiles, end));
  Pieces numbered = pieces;
  std::erase_if(numbered, [](const Piece& piece) { return piece.tile.is_joker(); });
  std::ranges::stable_sort(numbered, {}, &Piece::tile);
  if (numbered.empty() || numbered.front().tile.colour() != numbered.back().tile.colour()) return pieces;
  // A 1 among high tiles is on its way to following their 13.
  const bool one_is_last = end == game::RunEnd::one && numbered.size() > 1 && numbered[0].tile.number() == 1 &&
                           2 * numbered[1].tile.number() > game::last_place(end);
  if (one_is_last) std::ranges::rotate(numbered, numbered.begin() + 1);
  auto next = numbered.begin();
  for (Piece& piece : pieces) {
    if (!piece.tile.is_joker()) piece = *next++;
  }
  return pieces;
}

std::optional<std::vector<Pieces>> free_joker(const Pieces& set, const Pieces& dropped, game::RunEnd end,
                                              const auto& may_be_freed) {
  if (dropped.size() != 1 || dropped[0].tile.is_joker() || !game::reads_as_set(faces(set), end)) return std::nullopt;
  for (std::size_t i = 0; i < set.size(); ++i) {
    if (!set[i].tile.is_joker() || !may_be_freed(set[i])) continue;
    Pieces replaced = set;
    replaced[i] = dropped[0];
    if (game::reads_as_set(faces(replaced), end)) return std::vector<Pieces>{replaced, {set[i]}};
  }
  return std::nullopt;
}

std::optional<std::vector<Pieces>> split_run(const Pieces& set, const Pieces& dropped, game::RunEnd end) {
  const auto start = start_as_run(set, end);
  const auto dropped_start = game::run_start(faces(dropped), end);
  if (!start || !dropped_start || set.size() < 2) return std::nullopt;
  const int kept = *dropped_start - *start;
  if (kept <= 0 || kept >= std::ssize(set)) return std::nullopt;
  const Pieces lower = joined({set.begin(), set.begin() + kept}, dropped);
  if (game::run_start(faces(lower), end) != start) return std::nullopt;
  return std::vector<Pieces>{lower, {set.begin() + kept, set.end()}};
}

/// Of the ways in which the pieces read as a set, the one that disturbs it least: at the nearer end, or the farther.
Pieces extended(const Pieces& set, const Pieces& dropped, const Aim& aim, game::RunEnd end) {
  const std::ptrdiff_t nearer = std::ptrdiff_t{2} * aim.position < std::ssize(set) ? 0 : std::ssize(set);
  for (const std::ptrdiff_t position : {nearer, std::ssize(set) - nearer}) {
    Pieces candidate = inserted(set, dropped, position);
    if (game::reads_as_set(faces(candidate), end)) return candidate;
  }
  return in_order(inserted(set, dropped, aim.position), end);
}

}  // namespace

std::vector<Pieces> drop_on_set(const Pieces& set, const Pieces& dropped, const Aim& aim, game::RunEnd end) {
  if (auto freed = free_joker(set, dropped, end, [&](const Piece& joker) { return aim.on == joker.id; })) return *freed;
  const Pieces ordered = in_order(dropped, end);
  if (!belong_together(joined(set, dropped), end)) {
    if (auto freed = free_joker(set, dropped, end, [](const Piece&) { return true; })) return *freed;
    if (auto halves = split_run(set, ordered, end)) return *halves;
    // A duplicate of a run's first tile splits it too, with nothing below.
    const bool repeats_first = dropped.size() == 1 && dropped[0].tile == set[0].tile && game::is_run(faces(set), end);
    if (repeats_first && !dropped[0].tile.is_joker()) return {set, dropped};
  }
  return {extended(set, ordered, aim, end)};
}

std::vector<Pieces> drop_on_felt(const Pieces& dropped, game::RunEnd end) {
  if (!game::is_set(faces(dropped), end)) {
    Pieces rest = dropped;
    std::vector<Pieces> sets = take_best_sets(rest, end);
    if (rest.empty()) return sets;
  }
  return {in_order(dropped, end)};
}

std::vector<Pieces> pull_from_set(const Pieces& set, const Pieces& pulled, game::RunEnd end) {
  const bool run = start_as_run(set, end).has_value();
  std::vector<Pieces> parts(1);
  for (const Piece& piece : set) {
    if (!has(pulled, piece.id)) {
      parts.back().push_back(piece);
    } else if (run) {
      parts.emplace_back();
    }
  }
  std::erase(parts, Pieces{});
  for (Pieces& part : parts) part = in_order(std::move(part), end);
  return parts;
}

bool belong_together(const Pieces& pieces, game::RunEnd end) {
  return game::flaw(faces(pieces), end).value_or(game::Flaw::too_short) == game::Flaw::too_short;
}

}  // namespace rummi::board
