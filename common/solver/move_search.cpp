#include "solver/move_search.hpp"

#include <algorithm>
#include <tuple>

#include "solver/set_picker.hpp"

namespace rummi::solver {
namespace {

constexpr int kStepsToTakeSet = 4;
constexpr int kStepsToJudgeSet = 8;
constexpr int kStepsToRankTile = 100;

Pick first_tile_of(const Piles& piles, int pile) {
  return Pick::of(piles.faces(pile) != 0 ? lowest_bit(piles.faces(pile)) : kJokerFace, pile);
}

/// A joker fits anywhere, and so has the most sets to try.
Pick loose_tile(const Piles& piles) {
  Bits left = piles.broken();
  while (piles.faces(lowest_bit(left)) == 0 && !std::has_single_bit(left)) left &= left - 1;
  return first_tile_of(piles, lowest_bit(left));
}

}  // namespace

MoveSearch::MoveSearch(const game::Position& position, const Purpose& purpose, Work& work)
    : position_(position), tiles_(std::max(purpose.tiles, 1)), work_(work), start_(position) {
  if (!position.opened && !position.rules.play_on_after_opening) {
    for (int pile = 0; pile < std::ssize(position.table); ++pile) start_.leave_alone(pile);
  }
  for (const game::Tile tile : position.rack) {
    if (spare_[tile.face()]++ == 0) faces_.push_back(tile.face());
  }
  for (const game::Tile tile : purpose.including) --spare_[tile.face()];
  // The tiles with the fewest places go first, so that a dead end shows early.
  std::array<std::size_t, game::kFaces> places{};
  for (const int face : faces_) {
    const Allowance two_moves{.moves = 2, .last_step = work.steps + kStepsToRankTile};
    if (face != kJokerFace)
      pick_sets(start_, Pick::of(face, kRackPile), two_moves, position.rules.run_end, options_, work);
    places[face] = options_.size();
    options_.clear();
  }
  std::ranges::sort(faces_, {}, [&](int face) {
    return std::tuple(face == kJokerFace, owed(start_, face) == 0, places[face], face);
  });
}

bool MoveSearch::run(std::span<const PickedSet> fixed, int most_moves, std::int64_t last_step, const Visit& visit) {
  most_moves_ = most_moves;
  last_step_ = last_step;
  visit_ = &visit;
  built_.assign(fixed.begin(), fixed.end());
  Piles piles = start_;
  int moves = 0;
  for (const PickedSet& set : fixed) {
    moves += piles.moves_for(set);
    piles.take(set);
  }
  work_.steps += kStepsToTakeSet * (std::ssize(fixed) + 1);
  explore(piles, moves);
  return !out_of_work();
}

void MoveSearch::explore(const Piles& piles, int moves) {
  const int rack_moves = least_rack_moves(piles);
  if (moves + rack_moves > most_moves_) return;
  if (piles.broken() != 0) return build_around(piles, loose_tile(piles), moves);
  if (rack_moves > 0) return lay_more(piles, moves, false);
  const game::Sets table = draft(piles);
  work_.steps += kStepsToJudgeSet * std::ssize(table);
  if (const auto refusal = game::judge(position_, table)) {
    lay_more(piles, moves, position_.opened || position_.rules.play_on_after_opening);
  } else {
    most_moves_ = (*visit_)(table);
  }
}

void MoveSearch::build_around(const Piles& piles, Pick tile, int moves) {
  const int rack_moves = least_rack_moves(piles);
  const Allowance allowance{most_moves_ - moves - rack_moves, rack_moves > 0, last_step_};
  if (allowance.moves < 0 || out_of_work()) return;
  const std::size_t first = options_.size();
  pick_sets(piles, tile, allowance, position_.rules.run_end, options_, work_);
  for (std::size_t i = first; i < options_.size() && !out_of_work(); ++i) {
    const PickedSet set = options_[i];
    const bool as_it_lies = tile.pile != kRackPile && set.size == piles.size(tile.pile) &&
                            std::ranges::count(set, tile.pile, &Pick::pile) == set.size;
    if (as_it_lies) continue;
    work_.steps += kStepsToTakeSet;
    Piles next = piles;
    next.take(set);
    built_.push_back(set);
    explore(next, moves + piles.moves_for(set));
    built_.pop_back();
  }
  options_.resize(first);
}

/// Each tile of the rack in turn is either the next to be laid, or stays there.
void MoveSearch::lay_more(Piles piles, int moves, bool or_rebuild) {
  for (const int face : faces_) {
    if (piles.on_rack(face) == 0) continue;
    if (moves < most_moves_) build_around(piles, Pick::of(face, kRackPile), moves);
    if (owed(piles, face) > 0) return;
    piles.keep_on_rack(face);
    if (piles.laid() + piles.size(kRackPile) < tiles_) return;
  }
  if (or_rebuild) rebuild_more(piles, moves);
}

/// The rules on jokers and openings can refuse a table that moving more of its tiles would put right.
void MoveSearch::rebuild_more(Piles piles, int moves) {
  for (int pile = 0; pile < std::ssize(position_.table) && moves < most_moves_; ++pile) {
    const Pick tile = first_tile_of(piles, pile);
    if ((piles.holders(tile.face) & bit(pile)) == 0) continue;
    build_around(piles, tile, moves);
    piles.leave_alone(pile);
  }
}

int MoveSearch::owed(const Piles& piles, int face) const { return std::max(0, piles.on_rack(face) - spare_[face]); }

/// Tiles that share neither a colour nor a number go to different sets, and so do identical ones.
int MoveSearch::least_rack_moves(const Piles& piles) const {
  const auto apart = [&](const auto& copies) {
    int sets = 0;
    for (Bits left = piles.faces(kRackPile); left != 0; left &= left - 1) {
      const int face = lowest_bit(left);
      if (copies(face) == 0) continue;
      sets += copies(face);
      left &= bit(face) |
              ~(faces_of_colour(face / game::kHighestNumber) | faces_of_number((face % game::kHighestNumber) + 1));
    }
    return sets;
  };
  const int lacking = tiles_ - piles.laid();
  const int for_owed =
      std::max(apart([&](int face) { return owed(piles, face); }), std::min(owed(piles, kJokerFace), 1));
  if (lacking <= 0) return for_owed;
  const int may_stay = piles.size(kRackPile) - lacking;
  return std::max({1, for_owed, apart([&](int face) { return piles.on_rack(face); }) - may_stay});
}

game::Sets MoveSearch::draft(const Piles& piles) const {
  game::Sets table;
  for (int pile = 0; pile < std::ssize(position_.table); ++pile) {
    if (piles.size(pile) > 0) table.push_back(piles.tiles(pile));
  }
  for (const PickedSet& set : built_) {
    game::Tiles& tiles = table.emplace_back();
    for (const Pick pick : set) tiles.push_back(pick.tile());
    std::ranges::sort(tiles);
  }
  return table;
}

}  // namespace rummi::solver
