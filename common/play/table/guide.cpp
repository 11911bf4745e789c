#include "play/table/guide.hpp"

#include <algorithm>

#include "board/aim.hpp"

namespace rummi::play {
namespace {

bool is_part_of(const board::FeltSet& set, const GuidedMove& move) {
  return game::TileCounts(move.set).holds(game::TileCounts(board::faces(set.pieces)));
}

std::optional<NextMove> still_to_make(const GuidedMove& move, const std::vector<board::FeltSet>& sets,
                                      board::Pieces at_hand) {
  board::FeltSet begun;
  for (const board::FeltSet& set : sets) {
    if (is_part_of(set, move) && set.size() > begun.size()) begun = set;
    at_hand = board::joined(std::move(at_hand), set.pieces);
  }
  if (std::ranges::count(begun.pieces, move.tile, &board::Piece::tile) >= std::ranges::count(move.set, move.tile))
    return std::nullopt;
  at_hand = board::without(std::move(at_hand), begun.pieces);
  const auto piece = std::ranges::find(at_hand, move.tile, &board::Piece::tile);
  if (piece == at_hand.end()) return std::nullopt;
  return NextMove{0, *piece, begun.pieces.empty() ? std::nullopt : std::optional(begun.id)};
}

}  // namespace

std::optional<NextMove> next_move(const Guide& guide, const board::Board& board) {
  std::vector<board::FeltSet> sets = board.felt().sets();
  if (guide.own_sets_only) {
    const board::Pieces laid = board.laid();
    std::erase_if(sets, [&](const board::FeltSet& set) { return board::without(set.pieces, laid) == set.pieces; });
    for (const board::FeltSet& set : sets) {
      if (std::ranges::none_of(guide.moves, [&](const GuidedMove& move) { return is_part_of(set, move); }))
        return std::nullopt;
    }
  }
  for (int index = 0; index < std::ssize(guide.moves); ++index) {
    if (const auto next = still_to_make(guide.moves[index], sets, board.rack().pieces()))
      return NextMove{index, next->piece, next->onto};
  }
  return std::nullopt;
}

std::vector<GuidedMove> moves_to_lay(const game::Sets& sets) {
  std::vector<GuidedMove> moves;
  for (const game::Tiles& set : sets) {
    // A tile that is dropped on a lone joker might take its place.
    const auto first = std::ranges::find_if_not(set, &game::Tile::is_joker) - set.begin();
    for (std::size_t at = 0; at < set.size(); ++at) moves.push_back({set[(first + at) % set.size()], set});
  }
  return moves;
}

HandShape hand_for(const NextMove& move, bool rests, const board::Board& board, const board::Geometry& geometry) {
  const board::FeltSet* set = move.onto ? board.felt().find(*move.onto) : nullptr;
  const auto to = set != nullptr ? geometry.set_box({board::Area::felt, set->cell}, set->size())
                                 : board::new_set_box(board, geometry);
  const auto from = board.place_of(move.piece.id);
  return from && to ? HandShape{move.piece.tile.face(), geometry.tile_box(*from), *to, rests} : HandShape{};
}

}  // namespace rummi::play
